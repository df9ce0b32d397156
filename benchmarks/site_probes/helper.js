// What one of the site's helpers answers to a job.
([address, job]) => {
  if (!self.port) {
    const { port1, port2 } = new MessageChannel();
    (self.helper = new Worker(address, { type: "module" })).postMessage(null, [port2]);
    self.port = port1;
  }
  self.port.postMessage({ job });
  return new Promise((resolve, reject) =>
    self.port.onmessage = ({ data: { answer, fault } }) => fault ? reject(fault) : resolve(answer)
  );
}
