import { type Guard } from "../../../runtime/guard.js";
/** How many nodes may mount a volume for writing. */
export declare const AccessMode: {
	/** Several nodes together. */
	readonly ReadWriteMany: "ReadWriteMany";
	/** One node at a time. */
	readonly ReadWriteOnce: "ReadWriteOnce";
};
export type AccessMode = (typeof AccessMode)[keyof typeof AccessMode];
export declare const isAccessMode: Guard<AccessMode>;
/** The protocol that announces a load balancer's addresses. */
export declare const AdvertiseMode: {
	readonly ARP: "ARP";
	readonly BGP: "BGP";
	readonly Both: "Both";
};
export type AdvertiseMode = (typeof AdvertiseMode)[keyof typeof AdvertiseMode];
export declare const isAdvertiseMode: Guard<AdvertiseMode>;
/** Whether data survives the loss of one node. */
export declare const DataResilienceTier: {
	readonly DataResilient: "DataResilient";
	readonly NotDataResilient: "NotDataResilient";
};
export type DataResilienceTier = (typeof DataResilienceTier)[keyof typeof DataResilienceTier];
export declare const isDataResilienceTier: Guard<DataResilienceTier>;
/** How quickly storage recovers on another node. */
export declare const FailoverTier: {
	readonly Fast: "Fast";
	readonly NotAvailable: "NotAvailable";
	readonly Slow: "Slow";
	readonly Super: "Super";
};
export type FailoverTier = (typeof FailoverTier)[keyof typeof FailoverTier];
export declare const isFailoverTier: Guard<FailoverTier>;
/** What becomes of an NFS directory once its volume is gone. */
export declare const NfsDirectoryActionOnVolumeDeletion: {
	/** It is removed too. */
	readonly Delete: "Delete";
	/** It is kept. */
	readonly Retain: "Retain";
};
export type NfsDirectoryActionOnVolumeDeletion = (typeof NfsDirectoryActionOnVolumeDeletion)[keyof typeof NfsDirectoryActionOnVolumeDeletion];
export declare const isNfsDirectoryActionOnVolumeDeletion: Guard<NfsDirectoryActionOnVolumeDeletion>;
/** A storage class's grade of speed. */
export declare const PerformanceTier: {
	readonly Basic: "Basic";
	readonly Premium: "Premium";
	readonly Standard: "Standard";
	readonly Ultra: "Ultra";
	readonly Undefined: "Undefined";
};
export type PerformanceTier = (typeof PerformanceTier)[keyof typeof PerformanceTier];
export declare const isPerformanceTier: Guard<PerformanceTier>;
/** The technology behind a storage class. */
export declare const SCType: {
	readonly Blob: "Blob";
	readonly NFS: "NFS";
	readonly Native: "Native";
	readonly RWX: "RWX";
	readonly SMB: "SMB";
};
export type SCType = (typeof SCType)[keyof typeof SCType];
export declare const isSCType: Guard<SCType>;
/** When a claim gets its volume. */
export declare const VolumeBindingMode: {
	/** As soon as the claim exists. */
	readonly Immediate: "Immediate";
	/** Once a pod uses the claim. */
	readonly WaitForFirstConsumer: "WaitForFirstConsumer";
};
export type VolumeBindingMode = (typeof VolumeBindingMode)[keyof typeof VolumeBindingMode];
export declare const isVolumeBindingMode: Guard<VolumeBindingMode>;
/** Whether a volume may grow later. */
export declare const VolumeExpansion: {
	readonly Allow: "Allow";
	readonly Disallow: "Disallow";
};
export type VolumeExpansion = (typeof VolumeExpansion)[keyof typeof VolumeExpansion];
export declare const isVolumeExpansion: Guard<VolumeExpansion>;
