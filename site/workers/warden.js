// Starts one sandbox, and is ended to end it. Two walls keep the program in, whatever JavaScript it gets hold of:
//
// - A worker from a `data:` address has an origin of its own, and so none of the site's storage.
// - It inherits the policy that offline.js gives this file, which allows no request.

onmessage = ({ data: script, ports }) => {
  const address = `data:text/javascript,${script.replace(/[%#\n\r\t]/g, encodeURIComponent)}`;
  new Worker(address, { type: "module" }).postMessage("start", [...ports]);
};
