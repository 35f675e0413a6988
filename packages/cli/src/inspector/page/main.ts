import { stayConnected } from "./connection.ts";
import { byId } from "./dom.ts";
import { Inspector } from "./inspector.ts";
import { bindShortcuts } from "./shortcuts.ts";

const inspector = new Inspector();
const { composer, sidebar } = inspector;

bindShortcuts({
  write: () => composer.focus(),
  newConversation: () => inspector.newConversation(),
  nextApproval: () => inspector.nextApproval(),
  stop: () => composer.stop(),
  escape: () => {
    sidebar.setOpen(false);
    byId("scroller", HTMLElement).focus();
  },
});
composer.focus();
await stayConnected((lines) => inspector.read(lines));
