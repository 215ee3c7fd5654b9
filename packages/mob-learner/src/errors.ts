export { MobError } from "@ebl/mob-grammar";
