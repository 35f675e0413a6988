import { stayConnected } from "./connection.ts";
import { Inspector } from "./inspector.ts";
import { bindShortcuts } from "./shortcuts.ts";

const inspector = new Inspector();
bindShortcuts(inspector);
inspector.composer.focus();
await stayConnected((lines) => inspector.read(lines));
