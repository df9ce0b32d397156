/** Joins the class names that apply: `classes("car", lit && "lit")`. */
export function classes(...names: (string | false | 0 | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
