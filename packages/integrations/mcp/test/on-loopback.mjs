// Loaded before a reference server, which would listen on every interface. It takes a free port, and tells the parent.
import { Server } from "node:net";

const { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => process.send(this.address().port));
};
