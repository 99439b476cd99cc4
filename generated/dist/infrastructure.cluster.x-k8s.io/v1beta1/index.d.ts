export * from "./AzureManagedMachinePool.js";
