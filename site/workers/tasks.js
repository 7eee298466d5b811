// The other side of the system's helper.js.

/**
 * A task is an object with one key, which names its handler.
 * @type {(port: {onmessage: any, postMessage: (message: object) => void}, handlers: Record<string, (task: any) => unknown>) => void}
 */
export function takeTasks(port, handlers) {
  port.onmessage = async (/** @type {MessageEvent} */ { data }) => {
    const [[name, task]] = Object.entries(data);
    try {
      port.postMessage({ done: await handlers[name](task) });
    } catch (error) {
      port.postMessage({ failed: `${error}` });
    }
  };
}
