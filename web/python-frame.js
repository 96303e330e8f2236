// Starts Python's worker inside python.html, and hands it the port on which python.js is listening.

// Without the sandbox, any page could have this one run a script with the site's own rights.
if (window.origin === "null") {
  addEventListener(
    "message",
    ({ source, data, ports }) => {
      if (source !== parent) return;
      // A frame with no origin can't make a module worker from a blob, and a data URL can't be as long as the script.
      const loader = "onmessage = ({ data, ports }) => import(data.script).then(({ serve }) => serve(data, ports[0]))";
      const fail = (/** @type {string} */ failure) => parent.postMessage({ failure }, "*");
      try {
        const worker = new Worker(`data:text/javascript,${loader}.catch(reportError)`, { type: "module" });
        worker.addEventListener("error", ({ message }) => fail(message || "its worker was refused"));
        worker.postMessage({ ...data, script: `data:text/javascript,${encodeURIComponent(data.script)}` }, [...ports]);
      } catch (error) {
        fail(String(error));
      }
    },
    { once: true },
  );
}
