import * as toolsure from "toolsure";
import * as zod from "zod";
import roundTrip from "./round-trip.cjs";

roundTrip(toolsure, zod);
