import page from "../vite.config.js";

/** The page's build, with relative addresses, so that the folder works under any path. */
export default {
  ...page,
  root: import.meta.dirname,
  base: "./",
  publicDir: "../public",
  worker: { format: "es" },
};
