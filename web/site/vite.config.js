import process from "node:process";
import page from "../vite.config.js";

/** The page's build, with relative addresses, so that the folder works under any path. */
export default {
  ...page,
  root: import.meta.dirname,
  base: "./",
  publicDir: "../public",
  worker: { format: "es" },
  define: { FIXED_ANSWERS: process.env.SUNDOWN_FIXED_ANSWERS },
};
