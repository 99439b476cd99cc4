// A user's program. consumer.test.ts compiles it and runs it in each kind of project.
import { assert, standardSchema, validate, type Issue } from "@example/types";
import {
  AccessMode,
  isAccessMode,
  isNfsStorageClassTypePropertiesArgs as isNfs,
  type BlobStorageClassTypePropertiesArgs as Blob,
  type NfsStorageClassTypePropertiesArgs as Nfs,
} from "@example/types/azure-native/kubernetesruntime/v20240301";
import {
  isAzureManagedMachinePoolSpec as isPoolSpec,
  type AzureManagedMachinePoolSpec as PoolSpec,
} from "@example/types/infrastructure.cluster.x-k8s.io/v1beta1";

declare const console: { log(text: string): void };

const mode: AccessMode = AccessMode.ReadWriteOnce;
// @ts-expect-error Not a member.
const badMode: AccessMode = "ReadWriteTwice";

const nfs: Nfs = { type: "NFS", server: "files", share: "/data", onDelete: "an open enum" };
// @ts-expect-error The constant is wrong.
const badType: Nfs = { ...nfs, type: "SMB" };
// @ts-expect-error A required field is missing.
const badShare: Nfs = { type: "NFS", server: "files" };
// @ts-expect-error Fields have their wire names.
const badName: Nfs = { ...nfs, sub_dir: "a" };

const pool: PoolSpec = { mode: "User", sku: "small", kubeletConfig: { containerLogMaxFiles: 1 } };
// @ts-expect-error A closed enum.
const badPool: PoolSpec = { ...pool, mode: "Sytem" };

function locationOf(storage: Nfs | Blob): string {
  return storage.type === "NFS" ? storage.server : storage.azureStorageAccountName;
}

const parsed: unknown = JSON.parse(JSON.stringify(nfs));
assert(isNfs, parsed);
const issues: Issue[] = validate(isPoolSpec, pool);

console.log(
  JSON.stringify({
    accepted: [isAccessMode(mode), isNfs(nfs)],
    refused: [
      isAccessMode(badMode),
      isNfs(badType),
      isNfs(badShare),
      isNfs(badName),
      isPoolSpec(badPool),
    ],
    location: locationOf(parsed),
    issues: issues.map(({ path, expected }) => `${path}: ${expected}`),
    standard: standardSchema(isAccessMode)["~standard"].validate(mode),
  }),
);
