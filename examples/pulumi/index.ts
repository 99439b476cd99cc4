import * as pulumi from "@pulumi/pulumi";
import { ManagedCluster } from "@example/azure/azure-native/containerservice/v20230802preview";

const cluster = new ManagedCluster("main", {
  resourceGroupName: "platform",
  dnsPrefix: pulumi.interpolate`platform-${pulumi.getStack()}`,
  enableRBAC: true,
  tags: { team: "platform" },
});

export const address = pulumi.interpolate`https://${cluster.fqdn}`;
