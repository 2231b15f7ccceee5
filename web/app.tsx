import { render } from "preact";
import "./shell/base.css";
import "./parts/parts.css";
import { AlertView } from "./alert/alert";
import { AlertsView } from "./alert/list";
import { CompareView } from "./compare/compare";
import { MatrixView } from "./matrix/matrix";
import { OverviewView } from "./overview/overview";
import { RunnersView } from "./runners/runners";
import { Shell, type View } from "./shell/shell";
import { TrendView } from "./trend/trend";

const views: View[] = [
  { path: "/", label: "Overview", Content: OverviewView },
  { path: "/alerts", label: "Alerts", Content: AlertsView },
  { path: "/alert", under: "/alerts", Content: AlertView },
  { path: "/trend", label: "Trend", Content: TrendView },
  { path: "/compare", label: "Compare", Content: CompareView },
  { path: "/matrix", label: "JDK matrix", Content: MatrixView },
  { path: "/runners", label: "Runners", Content: RunnersView },
];

render(<Shell views={views} />, document.body);
