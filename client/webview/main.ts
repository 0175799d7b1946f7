import "./page.css";
import "./editing.css";
import "./report.css";

const PAGES = {
  trees: () => import("./trees"),
  search: () => import("./search"),
  statistics: () => import("./statistics"),
};

void PAGES[document.body.dataset.page as keyof typeof PAGES]();
