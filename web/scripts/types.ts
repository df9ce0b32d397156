/** Writes the page's types from the documents that `schemas.py` prints. */
import openapiTS, { astToString } from "openapi-typescript";

const HEADER = "// Generated from the Python types by `deno task types`. Do not edit.\n\n";
const OPTIONS = {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
  defaultNonNullable: false,
  emptyObjectsUnknown: true,
};

const documents: Record<string, object> = await new Response(Deno.stdin.readable).json();
for (const [file, document] of Object.entries(documents)) {
  await Deno.writeTextFile(file, HEADER + astToString(await openapiTS(JSON.stringify(document), OPTIONS)));
}
