// The worker for slow jobs, such as the expert's search, so that the tables go on answering.

import { importPython } from "./python.js";

const bridge = importPython("daytrip.app.bridge");

self.onmessage = ({ ports: [jobs] }) => {
  jobs.onmessage = async ({ data, ports: [port] }) => port.postMessage((await bridge).work(data));
};
