// Prints what every feature returns, or the stack of its error. The argument is the address of a model.
import * as features from "./features.mjs";
import * as fileFeatures from "./file-features.mjs";

async function main() {
  const results = {};
  for (const [name, feature] of Object.entries({ ...features, ...fileFeatures })) {
    results[name] = await Promise.resolve(process.argv[2])
      .then(feature)
      .catch((error) => error.stack);
  }
  console.log(JSON.stringify(results));
}

main();
