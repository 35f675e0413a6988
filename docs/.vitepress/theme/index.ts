import "./wide-pages.css";

export { default } from "vitepress/theme-without-fonts";
