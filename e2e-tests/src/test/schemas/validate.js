// Usage: node validate.js FILE, a JSON array of Kubernetes objects. Prints a line for each fault.
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { faultsOf } from "./strict.js";

const PACKAGES = {
  "cert-manager.io": "@kubernetes-models/cert-manager",
  "keda.sh": "@kubernetes-models/keda",
  "monitoring.coreos.com": "@kubernetes-models/prometheus-operator",
  "postgresql.cnpg.io": "@kubernetes-models/cloudnative-pg",
};

const json = (file) => JSON.parse(readFileSync(file, "utf8"));

async function againstModel(apiVersion, kind, data) {
  const from = PACKAGES[apiVersion.split("/")[0]] ?? "kubernetes-models";
  const model = (await import(`${from}/${apiVersion}/${kind}`))[kind];
  return faultsOf(data, (watched) => model.prototype.validate.call(watched));
}

function againstOwnSchema(data) {
  const validate = new Ajv({ allErrors: true }).compile(
    json(new URL(`${data.kind}.json`, import.meta.url)),
  );
  return validate(data.spec)
    ? []
    : validate.errors.map((e) => `/spec${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
}

// No package has these two kinds. Their own fields have schemas here, and the parts that they
// embed are checked against the published models.
const EMBEDDED = {
  RabbitmqCluster: ({ resources, affinity, override }) => [
    ["v1", "ResourceRequirements", resources],
    ["v1", "Affinity", affinity],
    ["v1", "PodSpec", override.statefulSet.spec.template.spec],
  ],
  ObjectStore: ({ configuration }) => [
    ["postgresql.cnpg.io/v1", "BackupConfiguration", { barmanObjectStore: configuration }],
  ],
};

async function check(object) {
  // Kustomize breaks long Base64 into lines. Kubernetes accepts that, and the model does not.
  if (object.kind === "Secret") {
    for (const key in object.data) object.data[key] = object.data[key].replaceAll("\n", "");
  }
  const embedded = EMBEDDED[object.kind];
  if (!embedded) return againstModel(object.apiVersion, object.kind, object);
  const parts = await Promise.all(embedded(object.spec).map((part) => againstModel(...part)));
  return [...againstOwnSchema(object), ...parts.flat()];
}

for (const object of json(process.argv[2])) {
  for (const fault of await check(object)) {
    console.log(`${object.kind} ${object.metadata.name}: ${fault}`);
  }
}
