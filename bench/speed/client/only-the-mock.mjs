import { Socket } from "node:net";

/**
 * Ends the process before it connects to anything but `url`. It exits, since a library could swallow an error. The check
 * is on sockets, so it covers `fetch`, `node:http` and TLS alike, and costs nothing on a connection that is kept alive.
 */
export function allowOnly(url) {
  const allowed = new URL(url).host;
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (...args) {
    // `net.connect` hands on its arguments as one array.
    const [first, second] = args.flat();
    const address = typeof first === "object" ? `${first.host}:${first.port}` : `${second}:${first}`;
    if (address !== allowed) {
      console.error(new Error(`Refused a connection to ${address}: a contender may reach only the mock.`));
      process.exit(1);
    }
    return connect.apply(this, args);
  };
}
