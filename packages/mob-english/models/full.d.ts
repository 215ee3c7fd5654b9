/** The full model in Base64. `scripts/train.ts` writes it. */
export declare const base64: string;
