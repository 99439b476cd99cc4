import { type Guard } from "../runtime/guard.js";
/** The kind of principal that an access entry admits. */
export declare const AccessEntryType: {
	/** The role of instances that also take access policies. */
	readonly EC2: "EC2";
	/** The role of Linux nodes that you manage. */
	readonly EC2_LINUX: "EC2_LINUX";
	/** The role of Windows nodes that you manage. */
	readonly EC2_WINDOWS: "EC2_WINDOWS";
	/** The role of a Fargate profile. */
	readonly FARGATE_LINUX: "FARGATE_LINUX";
	/** A user or role with policies of your choice. */
	readonly STANDARD: "STANDARD";
};
export type AccessEntryType = (typeof AccessEntryType)[keyof typeof AccessEntryType];
export declare const isAccessEntryType: Guard<AccessEntryType>;
/** A family of Amazon's node images, by system and processor. */
export declare const AmiType: {
	readonly AL2023_ARM_64_STANDARD: "AL2023_ARM_64_STANDARD";
	readonly AL2023_x86_64_NVIDIA: "AL2023_x86_64_NVIDIA";
	readonly AL2023_x86_64_STANDARD: "AL2023_x86_64_STANDARD";
	readonly AL2_ARM_64: "AL2_ARM_64";
	readonly AL2_x86_64: "AL2_x86_64";
	readonly AL2_x86_64_GPU: "AL2_x86_64_GPU";
	readonly BOTTLEROCKET_ARM_64: "BOTTLEROCKET_ARM_64";
	readonly BOTTLEROCKET_ARM_64_NVIDIA: "BOTTLEROCKET_ARM_64_NVIDIA";
	readonly BOTTLEROCKET_x86_64: "BOTTLEROCKET_x86_64";
	readonly BOTTLEROCKET_x86_64_NVIDIA: "BOTTLEROCKET_x86_64_NVIDIA";
};
export type AmiType = (typeof AmiType)[keyof typeof AmiType];
export declare const isAmiType: Guard<AmiType>;
/** Where a cluster looks up who may call it. */
export declare const AuthenticationMode: {
	/** In its access entries. */
	readonly API: "API";
	/** In both. */
	readonly API_AND_CONFIG_MAP: "API_AND_CONFIG_MAP";
	/** In the aws-auth ConfigMap. */
	readonly CONFIG_MAP: "CONFIG_MAP";
};
export type AuthenticationMode = (typeof AuthenticationMode)[keyof typeof AuthenticationMode];
export declare const isAuthenticationMode: Guard<AuthenticationMode>;
/** The pools that Auto Mode can create for you. */
export declare const ClusterNodePools: {
	readonly GeneralPurpose: "general-purpose";
	readonly System: "system";
};
export type ClusterNodePools = (typeof ClusterNodePools)[keyof typeof ClusterNodePools];
export declare const isClusterNodePools: Guard<ClusterNodePools>;
/** What a node group boots. */
export declare const OperatingSystem: {
	readonly AL2: "AL2";
	readonly AL2023: "AL2023";
	readonly Bottlerocket: "Bottlerocket";
	readonly Recommended: "AL2023";
};
export type OperatingSystem = (typeof OperatingSystem)[keyof typeof OperatingSystem];
export declare const isOperatingSystem: Guard<OperatingSystem>;
/** Whose settings win when EKS takes over an add-on that you installed. */
export declare const ResolveConflictsOnCreate: {
	readonly NONE: "NONE";
	readonly OVERWRITE: "OVERWRITE";
};
export type ResolveConflictsOnCreate = (typeof ResolveConflictsOnCreate)[keyof typeof ResolveConflictsOnCreate];
export declare const isResolveConflictsOnCreate: Guard<ResolveConflictsOnCreate>;
/** Whose settings win when EKS updates an add-on that you altered. */
export declare const ResolveConflictsOnUpdate: {
	readonly NONE: "NONE";
	readonly OVERWRITE: "OVERWRITE";
	readonly PRESERVE: "PRESERVE";
};
export type ResolveConflictsOnUpdate = (typeof ResolveConflictsOnUpdate)[keyof typeof ResolveConflictsOnUpdate];
export declare const isResolveConflictsOnUpdate: Guard<ResolveConflictsOnUpdate>;
