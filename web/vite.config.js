import { readFileSync } from "node:fs";
import { env } from "node:process";
import prefresh from "@prefresh/vite";

const SHIPPED = {
  "Rye (typeface)": "@fontsource/rye",
  "Bitter (typeface)": "@fontsource-variable/bitter",
  "Preact": "preact",
  "idb": "idb",
};

/** Ships the licence of everything in the page that is not ours. */
const licences = {
  name: "licences",
  generateBundle() {
    const source = Object.entries(SHIPPED).map(([title, name]) => {
      const text = readFileSync(new URL(`node_modules/${name}/LICENSE`, import.meta.url), "utf8");
      return `${title}\n${"=".repeat(title.length)}\n\n${text}`;
    }).join("\n\n");
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source });
  },
};

/** Names each game's files after it, which tells them apart in a browser's network panel. */
function chunkFileNames({ facadeModuleId }) {
  const [, game, file] = facadeModuleId?.match(/games[\\/]([^\\/]+)[\\/](index|cover)\.tsx$/) ?? [];
  return `assets/${game ? `${file === "index" ? "board" : file}-${game}` : "[name]"}-[hash].js`;
}

export default {
  plugins: [licences, prefresh()],
  server: {
    host: "127.0.0.1",
    // Unlike Vite's shorthand, this keeps the Host header, which the server compares with the Origin.
    proxy: { "/api": { target: env.SUNDOWN_SERVER ?? "http://127.0.0.1:8765", ws: true } },
  },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/sundown/page",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { chunkFileNames } },
  },
};
