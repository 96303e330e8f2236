// The manual's recipes in the current release of each framework: in its development server, and built.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertWorks, pageWith, project, recipe } from "../browser/projects.js";

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
const REACT = ["react", "react-dom", "typescript@5", "@types/react", "@types/react-dom"];
const VITE = { tool: "vite", dev: "dev --host 127.0.0.1", serve: "preview --host 127.0.0.1" };

const FRAMEWORKS = {
  vite: {
    ...VITE,
    packages: ["vite"],
    countsMoves: false,
    files: { "index.html": pageWith("main.js"), "main.js": recipe("main.js") },
  },
  react: {
    ...VITE,
    packages: ["vite", "@vitejs/plugin-react", ...REACT],
    check: "--noEmit --strict --jsx react-jsx --target es2022 --module es2022 --moduleResolution bundler main.tsx",
    files: {
      "index.html": pageWith("main.tsx"),
      "vite.config.js": `import react from "@vitejs/plugin-react"; export default { plugins: [react()] };`,
      "Exercise.tsx": recipe("Exercise.tsx"),
      "main.tsx": `import { StrictMode } from "react";
        import { createRoot } from "react-dom/client";
        import Exercise from "./Exercise";
        createRoot(document.getElementById("app")!).render(<StrictMode><Exercise /></StrictMode>);`,
    },
  },
  vue: {
    ...VITE,
    packages: ["vite", "@vitejs/plugin-vue", "vue"],
    files: {
      "index.html": pageWith("main.js"),
      "vite.config.js": recipe("vite.config.js"),
      "Exercise.vue": recipe("Exercise.vue"),
      "main.js": `import { createApp } from "vue"; import Exercise from "./Exercise.vue"; createApp(Exercise).mount("#app");`,
    },
  },
  next: {
    tool: "next",
    dev: "dev --hostname 127.0.0.1",
    serve: "start --hostname 127.0.0.1",
    packages: ["next", "@types/node", ...REACT],
    files: {
      "app/Exercise.tsx": recipe("Exercise.tsx"),
      "app/page.tsx": `import Exercise from "./Exercise"; export default function Page() { return <Exercise />; }`,
      "app/layout.tsx": `export const metadata = { icons: "data:," };
        export default function Layout({ children }: { children: React.ReactNode }) {
          return <html lang="en"><body>{children}</body></html>;
        }`,
    },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

for (const [name, { tool, dev, serve, packages, files, check, countsMoves }] of Object.entries(FRAMEWORKS)) {
  describe(name, () => {
    let root;
    const program = (name) => join(root, "node_modules/.bin", name);
    const run = (name, words) =>
      execFileSync(program(name), words.split(" "), { cwd: root, env, stdio: ["ignore", 2, 2] });

    async function assertServes(words, context) {
      const port = await freePort();
      const server = spawn(program(tool), [...words.split(" "), "--port", port], {
        cwd: root,
        env,
        stdio: "ignore",
        detached: true,
      });
      context.after(() => process.kill(-server.pid));
      const address = `http://127.0.0.1:${port}/`;
      while (server.exitCode === null && !(await fetch(address).catch(() => null))) await sleep(200);
      await assertWorks(address, { countsMoves });
    }

    test("in development", async (context) => {
      root = project(name, files, packages);
      if (check) run("tsc", check);
      await assertServes(dev, context);
    });

    test("built", async (context) => {
      run(tool, "build");
      await assertServes(serve, context);
    });
  });
}
