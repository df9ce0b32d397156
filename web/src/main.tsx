import { http } from "./api/http.ts";
import { start } from "./app/start.tsx";

start(http);
