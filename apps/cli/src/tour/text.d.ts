// The build puts the text of these files in place of their import.
declare module "*.pl" {
  const text: string;
  export default text;
}

declare module "*.csv" {
  const text: string;
  export default text;
}
