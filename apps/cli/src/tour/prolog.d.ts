/** The build puts a Prolog file's text in place of its import. */
declare module "*.pl" {
  const text: string;
  export default text;
}
