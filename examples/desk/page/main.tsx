import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Customer } from "./customer.tsx";
import { Staff } from "./staff.tsx";
import "./style.css";

/** The chat's id is in the address, so a reload opens the same chat. */
function chatId(): string {
  const id = new URLSearchParams(location.search).get("chat") ?? crypto.randomUUID();
  history.replaceState(null, "", `?${new URLSearchParams({ chat: id })}`);
  return id;
}

const root = document.getElementById("root");
const page = location.pathname === "/staff" ? <Staff /> : <Customer id={chatId()} />;
if (root) createRoot(root).render(<StrictMode>{page}</StrictMode>);
