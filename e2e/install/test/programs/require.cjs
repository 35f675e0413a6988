require("./round-trip.cjs")(require("toolsure"), require("zod"));
