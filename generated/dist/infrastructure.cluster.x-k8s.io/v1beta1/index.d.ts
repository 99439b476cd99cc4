import { type Guard } from "../../runtime/guard.js";
/** AzureManagedMachinePool declares a pool of AKS nodes to Cluster API. */
export interface AzureManagedMachinePool {
	[key: string]: unknown;
	/** The object's group and version. */
	apiVersion?: string;
	/** The object's type. */
	kind?: string;
	metadata?: {
		[key: string]: unknown;
	};
	/** The pool that you want. */
	spec?: AzureManagedMachinePoolSpec;
	/** The pool as it was last seen. */
	status?: AzureManagedMachinePoolStatus;
}
/** The pool that you want. */
export interface AzureManagedMachinePoolSpec {
	/** Extra tags for the pool's Azure resources. */
	additionalTags?: {
		[key: string]: string;
	};
	/** Merge patches for the Azure Service Operator object behind the pool. */
	asoManagedClustersAgentPoolPatches?: string[];
	/** The zones to spread nodes over. */
	availabilityZones?: string[];
	/** Encrypts disks on the physical host too. */
	enableEncryptionAtHost?: boolean;
	/** Boots an image with FIPS cryptography. */
	enableFIPS?: boolean;
	/** Gives every node an internet address. */
	enableNodePublicIP?: boolean;
	/** Lets nodes attach Ultra disks. */
	enableUltraSSD?: boolean;
	/** Settings of each node's kubelet. */
	kubeletConfig?: AzureManagedMachinePoolSpecKubeletConfig;
	/** The disk that holds container data. */
	kubeletDiskType?: AzureManagedMachinePoolSpecKubeletDiskType;
	/** Kernel and memory settings of Linux nodes. */
	linuxOSConfig?: AzureManagedMachinePoolSpecLinuxOSConfig;
	/** How many pods fit on a node. */
	maxPods?: number;
	/** Whether the pool runs the cluster's services or applications. */
	mode: AzureManagedMachinePoolSpecMode;
	/** The pool's name in AKS, if it differs from this object's. */
	name?: string;
	/** Labels put on every node. */
	nodeLabels?: {
		[key: string]: string;
	};
	/** The range that nodes' internet addresses come from. */
	nodePublicIPPrefixID?: string;
	/** Gigabytes of system disk. With 0, Azure chooses. */
	osDiskSizeGB?: number;
	/**
	* Whether the system disk is on the host or in Azure storage.
	*
	* @default "Managed"
	*/
	osDiskType?: AzureManagedMachinePoolSpecOsDiskType;
	/** The family of the nodes' operating system. */
	osType?: AzureManagedMachinePoolSpecOsType;
	/** Azure's IDs of the pool's machines. */
	providerIDList?: string[];
	/**
	* What becomes of a machine when the pool shrinks.
	*
	* @default "Delete"
	*/
	scaleDownMode?: AzureManagedMachinePoolSpecScaleDownMode;
	/** Whether machines are ordinary, or cheap and evictable. */
	scaleSetPriority?: AzureManagedMachinePoolSpecScaleSetPriority;
	/** The range within which the autoscaler works. */
	scaling?: AzureManagedMachinePoolSpecScaling;
	/** The machine type. */
	sku: string;
	/**
	* The highest bid for a spot machine, or -1 for the ordinary price.
	*
	* @pattern ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
	*/
	spotMaxPrice?: number | string;
	/** The subnet that nodes join. */
	subnetName?: string;
	/** Marks that keep pods off these nodes unless they tolerate them. */
	taints?: AzureManagedMachinePoolSpecTaints[];
}
/** Settings of each node's kubelet. */
export interface AzureManagedMachinePoolSpecKubeletConfig {
	/** Unsafe kernel parameters that pods may still set. */
	allowedUnsafeSysctls?: string[];
	/**
	* How many logs are kept for a container.
	*
	* @minimum 2
	*/
	containerLogMaxFiles?: number;
	/** The megabytes at which a new log is started. */
	containerLogMaxSizeMB?: number;
	/** Throttles containers at their CPU limits. */
	cpuCfsQuota?: boolean;
	/** The throttling interval, in milliseconds with the unit. */
	cpuCfsQuotaPeriod?: string;
	/** Whether pods can have cores to themselves. */
	cpuManagerPolicy?: AzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy;
	/** Stops the kubelet on a node that has swap. */
	failSwapOn?: boolean;
	/**
	* How full the disk gets, in percent, before images are cleared.
	*
	* @minimum 0
	* @maximum 100
	*/
	imageGcHighThreshold?: number;
	/**
	* How full the disk is, in percent, when clearing stops.
	*
	* @minimum 0
	* @maximum 100
	*/
	imageGcLowThreshold?: number;
	/**
	* A cap on a pod's processes, or -1 for none.
	*
	* @minimum -1
	*/
	podMaxPids?: number;
	/** How strictly a pod's resources share a NUMA node. */
	topologyManagerPolicy?: AzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy;
}
/** Whether pods can have cores to themselves. */
export declare const AzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy: {
	readonly None: "none";
	readonly Static: "static";
};
export type AzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy = (typeof AzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy)[keyof typeof AzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy];
/** How strictly a pod's resources share a NUMA node. */
export declare const AzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy: {
	readonly BestEffort: "best-effort";
	readonly None: "none";
	readonly Restricted: "restricted";
	readonly SingleNumaNode: "single-numa-node";
};
export type AzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy = (typeof AzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy)[keyof typeof AzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy];
/** The disk that holds container data. */
export declare const AzureManagedMachinePoolSpecKubeletDiskType: {
	readonly OS: "OS";
	readonly Temporary: "Temporary";
};
export type AzureManagedMachinePoolSpecKubeletDiskType = (typeof AzureManagedMachinePoolSpecKubeletDiskType)[keyof typeof AzureManagedMachinePoolSpecKubeletDiskType];
/** Kernel and memory settings of Linux nodes. */
export interface AzureManagedMachinePoolSpecLinuxOSConfig {
	/**
	* Megabytes of swap on each node.
	*
	* @minimum 1
	*/
	swapFileSizeMB?: number;
	/** Kernel parameters. */
	sysctls?: AzureManagedMachinePoolSpecLinuxOSConfigSysctls;
	/** When memory is compacted to form huge pages. */
	transparentHugePageDefrag?: AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag;
	/** When processes get huge pages. */
	transparentHugePageEnabled?: AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled;
}
/** Kernel parameters. */
export interface AzureManagedMachinePoolSpecLinuxOSConfigSysctls {
	/**
	* Sets `fs.aio-max-nr`.
	*
	* @minimum 65536
	* @maximum 6553500
	*/
	fsAioMaxNr?: number;
	/**
	* Sets `fs.file-max`.
	*
	* @minimum 8192
	* @maximum 12000500
	*/
	fsFileMax?: number;
	/**
	* Sets `fs.inotify.max_user_watches`.
	*
	* @minimum 781250
	* @maximum 2097152
	*/
	fsInotifyMaxUserWatches?: number;
	/**
	* Sets `fs.nr_open`.
	*
	* @minimum 8192
	* @maximum 20000500
	*/
	fsNrOpen?: number;
	/**
	* Sets `kernel.threads-max`.
	*
	* @minimum 20
	* @maximum 513785
	*/
	kernelThreadsMax?: number;
	/**
	* Sets `net.core.netdev_max_backlog`.
	*
	* @minimum 1000
	* @maximum 3240000
	*/
	netCoreNetdevMaxBacklog?: number;
	/**
	* Sets `net.core.optmem_max`.
	*
	* @minimum 20480
	* @maximum 4194304
	*/
	netCoreOptmemMax?: number;
	/**
	* Sets `net.core.rmem_default`.
	*
	* @minimum 212992
	* @maximum 134217728
	*/
	netCoreRmemDefault?: number;
	/**
	* Sets `net.core.rmem_max`.
	*
	* @minimum 212992
	* @maximum 134217728
	*/
	netCoreRmemMax?: number;
	/**
	* Sets `net.core.somaxconn`.
	*
	* @minimum 4096
	* @maximum 3240000
	*/
	netCoreSomaxconn?: number;
	/**
	* Sets `net.core.wmem_default`.
	*
	* @minimum 212992
	* @maximum 134217728
	*/
	netCoreWmemDefault?: number;
	/**
	* Sets `net.core.wmem_max`.
	*
	* @minimum 212992
	* @maximum 134217728
	*/
	netCoreWmemMax?: number;
	/** Sets `net.ipv4.ip_local_port_range`. */
	netIpv4IPLocalPortRange?: string;
	/**
	* Sets `net.ipv4.neigh.default.gc_thresh1`.
	*
	* @minimum 128
	* @maximum 80000
	*/
	netIpv4NeighDefaultGcThresh1?: number;
	/**
	* Sets `net.ipv4.neigh.default.gc_thresh2`.
	*
	* @minimum 512
	* @maximum 90000
	*/
	netIpv4NeighDefaultGcThresh2?: number;
	/**
	* Sets `net.ipv4.neigh.default.gc_thresh3`.
	*
	* @minimum 1024
	* @maximum 100000
	*/
	netIpv4NeighDefaultGcThresh3?: number;
	/**
	* Sets `net.ipv4.tcp_fin_timeout`.
	*
	* @minimum 5
	* @maximum 120
	*/
	netIpv4TCPFinTimeout?: number;
	/**
	* Sets `net.ipv4.tcp_keepalive_probes`.
	*
	* @minimum 1
	* @maximum 15
	*/
	netIpv4TCPKeepaliveProbes?: number;
	/**
	* Sets `net.ipv4.tcp_keepalive_time`.
	*
	* @minimum 30
	* @maximum 432000
	*/
	netIpv4TCPKeepaliveTime?: number;
	/**
	* Sets `net.ipv4.tcp_max_syn_backlog`.
	*
	* @minimum 128
	* @maximum 3240000
	*/
	netIpv4TCPMaxSynBacklog?: number;
	/**
	* Sets `net.ipv4.tcp_max_tw_buckets`.
	*
	* @minimum 8000
	* @maximum 1440000
	*/
	netIpv4TCPMaxTwBuckets?: number;
	/** Sets `net.ipv4.tcp_tw_reuse`. */
	netIpv4TCPTwReuse?: boolean;
	/**
	* Sets `net.ipv4.tcp_keepalive_intvl`.
	*
	* @minimum 1
	* @maximum 75
	*/
	netIpv4TCPkeepaliveIntvl?: number;
	/**
	* Sets `net.netfilter.nf_conntrack_buckets`.
	*
	* @minimum 65536
	* @maximum 147456
	*/
	netNetfilterNfConntrackBuckets?: number;
	/**
	* Sets `net.netfilter.nf_conntrack_max`.
	*
	* @minimum 131072
	* @maximum 1048576
	*/
	netNetfilterNfConntrackMax?: number;
	/**
	* Sets `vm.max_map_count`.
	*
	* @minimum 65530
	* @maximum 262144
	*/
	vmMaxMapCount?: number;
	/**
	* Sets `vm.swappiness`.
	*
	* @minimum 0
	* @maximum 100
	*/
	vmSwappiness?: number;
	/**
	* Sets `vm.vfs_cache_pressure`.
	*
	* @minimum 1
	* @maximum 500
	*/
	vmVfsCachePressure?: number;
}
/** When memory is compacted to form huge pages. */
export declare const AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag: {
	readonly Always: "always";
	readonly Defer: "defer";
	readonly DeferMadvise: "defer+madvise";
	readonly Madvise: "madvise";
	readonly Never: "never";
};
export type AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag = (typeof AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag)[keyof typeof AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag];
/** When processes get huge pages. */
export declare const AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled: {
	readonly Always: "always";
	readonly Madvise: "madvise";
	readonly Never: "never";
};
export type AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled = (typeof AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled)[keyof typeof AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled];
/** Whether the pool runs the cluster's services or applications. */
export declare const AzureManagedMachinePoolSpecMode: {
	readonly System: "System";
	readonly User: "User";
};
export type AzureManagedMachinePoolSpecMode = (typeof AzureManagedMachinePoolSpecMode)[keyof typeof AzureManagedMachinePoolSpecMode];
/** Whether the system disk is on the host or in Azure storage. */
export declare const AzureManagedMachinePoolSpecOsDiskType: {
	readonly Ephemeral: "Ephemeral";
	readonly Managed: "Managed";
};
export type AzureManagedMachinePoolSpecOsDiskType = (typeof AzureManagedMachinePoolSpecOsDiskType)[keyof typeof AzureManagedMachinePoolSpecOsDiskType];
/** The family of the nodes' operating system. */
export declare const AzureManagedMachinePoolSpecOsType: {
	readonly Linux: "Linux";
	readonly Windows: "Windows";
};
export type AzureManagedMachinePoolSpecOsType = (typeof AzureManagedMachinePoolSpecOsType)[keyof typeof AzureManagedMachinePoolSpecOsType];
/** What becomes of a machine when the pool shrinks. */
export declare const AzureManagedMachinePoolSpecScaleDownMode: {
	readonly Deallocate: "Deallocate";
	readonly Delete: "Delete";
};
export type AzureManagedMachinePoolSpecScaleDownMode = (typeof AzureManagedMachinePoolSpecScaleDownMode)[keyof typeof AzureManagedMachinePoolSpecScaleDownMode];
/** Whether machines are ordinary, or cheap and evictable. */
export declare const AzureManagedMachinePoolSpecScaleSetPriority: {
	readonly Regular: "Regular";
	readonly Spot: "Spot";
};
export type AzureManagedMachinePoolSpecScaleSetPriority = (typeof AzureManagedMachinePoolSpecScaleSetPriority)[keyof typeof AzureManagedMachinePoolSpecScaleSetPriority];
/** The range within which the autoscaler works. */
export interface AzureManagedMachinePoolSpecScaling {
	/** The most nodes. */
	maxSize?: number;
	/** The fewest nodes. */
	minSize?: number;
}
/** One such mark. */
export interface AzureManagedMachinePoolSpecTaints {
	/** What happens to a pod that does not tolerate it. */
	effect: AzureManagedMachinePoolSpecTaintsEffect;
	/** The name that a toleration matches. */
	key: string;
	/** The text that a toleration matches. */
	value: string;
}
/** What happens to a pod that does not tolerate it. */
export declare const AzureManagedMachinePoolSpecTaintsEffect: {
	readonly NoExecute: "NoExecute";
	readonly NoSchedule: "NoSchedule";
	readonly PreferNoSchedule: "PreferNoSchedule";
};
export type AzureManagedMachinePoolSpecTaintsEffect = (typeof AzureManagedMachinePoolSpecTaintsEffect)[keyof typeof AzureManagedMachinePoolSpecTaintsEffect];
/** The pool as it was last seen. */
export interface AzureManagedMachinePoolStatus {
	/** The controller's findings. */
	conditions?: AzureManagedMachinePoolStatusConditions[];
	/** A failure, explained for people. */
	errorMessage?: string;
	/** A failure, as a code. */
	errorReason?: string;
	/** Azure calls that are still under way. */
	longRunningOperationStates?: AzureManagedMachinePoolStatusLongRunningOperationStates[];
	/** Whether the pool can be used. */
	ready?: boolean;
	/** How many nodes there were at the last count. */
	replicas?: number;
}
/** One finding. */
export interface AzureManagedMachinePoolStatusConditions {
	/**
	* When the answer last changed.
	*
	* @format date-time
	*/
	lastTransitionTime: string;
	/** An explanation for people. */
	message?: string;
	/** An explanation for programs, as one word. */
	reason?: string;
	/** How serious a negative answer is. */
	severity?: string;
	/** The answer. */
	status: string;
	/** The question. */
	type: string;
}
/** What is needed to resume one call. */
export interface AzureManagedMachinePoolStatusLongRunningOperationStates {
	/** The call's saved state, encoded. */
	data: string;
	/** The resource that it acts on. */
	name: string;
	/** That resource's group. */
	resourceGroup?: string;
	/** The service that was called. */
	serviceName: string;
	/** The action, such as a deletion. */
	type: string;
}
export declare const isAzureManagedMachinePool: Guard<AzureManagedMachinePool>,
	isAzureManagedMachinePoolSpec: Guard<AzureManagedMachinePoolSpec>,
	isAzureManagedMachinePoolSpecKubeletConfig: Guard<AzureManagedMachinePoolSpecKubeletConfig>,
	isAzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy: Guard<AzureManagedMachinePoolSpecKubeletConfigCpuManagerPolicy>,
	isAzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy: Guard<AzureManagedMachinePoolSpecKubeletConfigTopologyManagerPolicy>,
	isAzureManagedMachinePoolSpecKubeletDiskType: Guard<AzureManagedMachinePoolSpecKubeletDiskType>,
	isAzureManagedMachinePoolSpecLinuxOSConfig: Guard<AzureManagedMachinePoolSpecLinuxOSConfig>,
	isAzureManagedMachinePoolSpecLinuxOSConfigSysctls: Guard<AzureManagedMachinePoolSpecLinuxOSConfigSysctls>,
	isAzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag: Guard<AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageDefrag>,
	isAzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled: Guard<AzureManagedMachinePoolSpecLinuxOSConfigTransparentHugePageEnabled>,
	isAzureManagedMachinePoolSpecMode: Guard<AzureManagedMachinePoolSpecMode>,
	isAzureManagedMachinePoolSpecOsDiskType: Guard<AzureManagedMachinePoolSpecOsDiskType>,
	isAzureManagedMachinePoolSpecOsType: Guard<AzureManagedMachinePoolSpecOsType>,
	isAzureManagedMachinePoolSpecScaleDownMode: Guard<AzureManagedMachinePoolSpecScaleDownMode>,
	isAzureManagedMachinePoolSpecScaleSetPriority: Guard<AzureManagedMachinePoolSpecScaleSetPriority>,
	isAzureManagedMachinePoolSpecScaling: Guard<AzureManagedMachinePoolSpecScaling>,
	isAzureManagedMachinePoolSpecTaints: Guard<AzureManagedMachinePoolSpecTaints>,
	isAzureManagedMachinePoolSpecTaintsEffect: Guard<AzureManagedMachinePoolSpecTaintsEffect>,
	isAzureManagedMachinePoolStatus: Guard<AzureManagedMachinePoolStatus>,
	isAzureManagedMachinePoolStatusConditions: Guard<AzureManagedMachinePoolStatusConditions>,
	isAzureManagedMachinePoolStatusLongRunningOperationStates: Guard<AzureManagedMachinePoolStatusLongRunningOperationStates>;
