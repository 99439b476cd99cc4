import { type Guard } from "../../../runtime/guard.js";
/** Whether AKS resizes its own add-ons with a vertical pod autoscaler. */
export declare const AddonAutoscaling: {
	readonly Disabled: "Disabled";
	readonly Enabled: "Enabled";
};
export type AddonAutoscaling = (typeof AddonAutoscaling)[keyof typeof AddonAutoscaling];
export declare const isAddonAutoscaling: Guard<AddonAutoscaling>;
/** What a node pool is for. Every cluster needs one System pool. */
export declare const AgentPoolMode: {
	/** Gives pods fixed outbound addresses. */
	readonly Gateway: "Gateway";
	/** Runs the cluster's own services. */
	readonly System: "System";
	/** Runs applications. */
	readonly User: "User";
};
export type AgentPoolMode = (typeof AgentPoolMode)[keyof typeof AgentPoolMode];
export declare const isAgentPoolMode: Guard<AgentPoolMode>;
/** Whether a pool's nodes take SSH logins. */
export declare const AgentPoolSSHAccess: {
	readonly Disabled: "Disabled";
	readonly LocalUser: "LocalUser";
};
export type AgentPoolSSHAccess = (typeof AgentPoolSSHAccess)[keyof typeof AgentPoolSSHAccess];
export declare const isAgentPoolSSHAccess: Guard<AgentPoolSSHAccess>;
/** The Azure construct that holds a pool's machines. */
export declare const AgentPoolType: {
	readonly AvailabilitySet: "AvailabilitySet";
	readonly VirtualMachineScaleSets: "VirtualMachineScaleSets";
	readonly VirtualMachines: "VirtualMachines";
};
export type AgentPoolType = (typeof AgentPoolType)[keyof typeof AgentPoolType];
export declare const isAgentPoolType: Guard<AgentPoolType>;
/** Where nodes get their system images. */
export declare const ArtifactSource: {
	/** Through a caching container registry. */
	readonly Cache: "Cache";
	/** Straight from Microsoft's registry. */
	readonly Direct: "Direct";
};
export type ArtifactSource = (typeof ArtifactSource)[keyof typeof ArtifactSource];
export declare const isArtifactSource: Guard<ArtifactSource>;
/** How the inbound load balancer refers to nodes. */
export declare const BackendPoolType: {
	readonly NodeIP: "NodeIP";
	readonly NodeIPConfiguration: "NodeIPConfiguration";
};
export type BackendPoolType = (typeof BackendPoolType)[keyof typeof BackendPoolType];
export declare const isBackendPoolType: Guard<BackendPoolType>;
/** Whether services share one load balancer probe or each have their own. */
export declare const ClusterServiceLoadBalancerHealthProbeMode: {
	readonly ServiceNodePort: "ServiceNodePort";
	readonly Shared: "Shared";
};
export type ClusterServiceLoadBalancerHealthProbeMode = (typeof ClusterServiceLoadBalancerHealthProbeMode)[keyof typeof ClusterServiceLoadBalancerHealthProbeMode];
export declare const isClusterServiceLoadBalancerHealthProbeMode: Guard<ClusterServiceLoadBalancerHealthProbeMode>;
/** A cluster's power state. */
export declare const Code: {
	readonly Running: "Running";
	readonly Stopped: "Stopped";
};
export type Code = (typeof Code)[keyof typeof Code];
export declare const isCode: Guard<Code>;
/** How far a private link request has got. */
export declare const ConnectionStatus: {
	readonly Approved: "Approved";
	readonly Disconnected: "Disconnected";
	readonly Pending: "Pending";
	readonly Rejected: "Rejected";
};
export type ConnectionStatus = (typeof ConnectionStatus)[keyof typeof ConnectionStatus];
export declare const isConnectionStatus: Guard<ConnectionStatus>;
/** Which GPU driver Windows nodes get. */
export declare const DriverType: {
	/** For computation. */
	readonly CUDA: "CUDA";
	/** For virtualised graphics. */
	readonly GRID: "GRID";
};
export type DriverType = (typeof DriverType)[keyof typeof DriverType];
export declare const isDriverType: Guard<DriverType>;
/** How the autoscaler picks the node group to grow. */
export declare const Expander: {
	/** The one that leaves the fewest resources idle. */
	readonly LeastWaste: "least-waste";
	/** The one that places the most waiting pods. */
	readonly MostPods: "most-pods";
	/** The one that you ranked first. */
	readonly Priority: "priority";
	/** Any of them. */
	readonly Random: "random";
};
export type Expander = (typeof Expander)[keyof typeof Expander];
export declare const isExpander: Guard<Expander>;
/** Kinds of site outside an Azure region. */
export declare const ExtendedLocationTypes: {
	readonly EdgeZone: "EdgeZone";
};
export type ExtendedLocationTypes = (typeof ExtendedLocationTypes)[keyof typeof ExtendedLocationTypes];
export declare const isExtendedLocationTypes: Guard<ExtendedLocationTypes>;
/** The size of each slice of a partitioned GPU. */
export declare const GPUInstanceProfile: {
	readonly MIG1g: "MIG1g";
	readonly MIG2g: "MIG2g";
	readonly MIG3g: "MIG3g";
	readonly MIG4g: "MIG4g";
	readonly MIG7g: "MIG7g";
};
export type GPUInstanceProfile = (typeof GPUInstanceProfile)[keyof typeof GPUInstanceProfile];
export declare const isGPUInstanceProfile: Guard<GPUInstanceProfile>;
/** A version of the Internet Protocol. */
export declare const IpFamily: {
	readonly IPv4: "IPv4";
	readonly IPv6: "IPv6";
};
export type IpFamily = (typeof IpFamily)[keyof typeof IpFamily];
export declare const isIpFamily: Guard<IpFamily>;
/** How IPVS spreads connections over backends. */
export declare const IpvsScheduler: {
	readonly LeastConnection: "LeastConnection";
	readonly RoundRobin: "RoundRobin";
};
export type IpvsScheduler = (typeof IpvsScheduler)[keyof typeof IpvsScheduler];
export declare const isIpvsScheduler: Guard<IpvsScheduler>;
/** Whether an Istio gateway has a public or a private address. */
export declare const IstioIngressGatewayMode: {
	readonly External: "External";
	readonly Internal: "Internal";
};
export type IstioIngressGatewayMode = (typeof IstioIngressGatewayMode)[keyof typeof IstioIngressGatewayMode];
export declare const isIstioIngressGatewayMode: Guard<IstioIngressGatewayMode>;
/** Whether a key vault is reached over the internet or a private link. */
export declare const KeyVaultNetworkAccessTypes: {
	readonly Private: "Private";
	readonly Public: "Public";
};
export type KeyVaultNetworkAccessTypes = (typeof KeyVaultNetworkAccessTypes)[keyof typeof KeyVaultNetworkAccessTypes];
export declare const isKeyVaultNetworkAccessTypes: Guard<KeyVaultNetworkAccessTypes>;
/** The disk that holds container data and scratch volumes. */
export declare const KubeletDiskType: {
	readonly OS: "OS";
	readonly Temporary: "Temporary";
};
export type KubeletDiskType = (typeof KubeletDiskType)[keyof typeof KubeletDiskType];
export declare const isKubeletDiskType: Guard<KubeletDiskType>;
/** How long a Kubernetes version keeps getting fixes. */
export declare const KubernetesSupportPlan: {
	/** Longer, with fixes from AKS. */
	readonly AKSLongTermSupport: "AKSLongTermSupport";
	/** As long as the Kubernetes project maintains it. */
	readonly KubernetesOfficial: "KubernetesOfficial";
};
export type KubernetesSupportPlan = (typeof KubernetesSupportPlan)[keyof typeof KubernetesSupportPlan];
export declare const isKubernetesSupportPlan: Guard<KubernetesSupportPlan>;
/** How strictly deployment safeguards act. */
export declare const Level: {
	readonly Enforcement: "Enforcement";
	readonly Off: "Off";
	readonly Warning: "Warning";
};
export type Level = (typeof Level)[keyof typeof Level];
export declare const isLevel: Guard<Level>;
/** Whether Windows nodes use a licence that you already own. */
export declare const LicenseType: {
	readonly None: "None";
	readonly Windows_Server: "Windows_Server";
};
export type LicenseType = (typeof LicenseType)[keyof typeof LicenseType];
export declare const isLicenseType: Guard<LicenseType>;
/** The grade of a cluster's load balancer. */
export declare const LoadBalancerSku: {
	readonly Basic: "basic";
	readonly Standard: "standard";
};
export type LoadBalancerSku = (typeof LoadBalancerSku)[keyof typeof LoadBalancerSku];
export declare const isLoadBalancerSku: Guard<LoadBalancerSku>;
/** Whether you or AKS make most of a cluster's settings. */
export declare const ManagedClusterSKUName: {
	readonly Automatic: "Automatic";
	readonly Base: "Base";
};
export type ManagedClusterSKUName = (typeof ManagedClusterSKUName)[keyof typeof ManagedClusterSKUName];
export declare const isManagedClusterSKUName: Guard<ManagedClusterSKUName>;
/** The price level of the control plane. */
export declare const ManagedClusterSKUTier: {
	readonly Free: "Free";
	readonly Premium: "Premium";
	readonly Standard: "Standard";
};
export type ManagedClusterSKUTier = (typeof ManagedClusterSKUTier)[keyof typeof ManagedClusterSKUTier];
export declare const isManagedClusterSKUTier: Guard<ManagedClusterSKUTier>;
/** The mechanism by which kube-proxy routes services. */
export declare const Mode: {
	readonly IPTABLES: "IPTABLES";
	readonly IPVS: "IPVS";
};
export type Mode = (typeof Mode)[keyof typeof Mode];
export declare const isMode: Guard<Mode>;
/** What forwards packets between pods. */
export declare const NetworkDataplane: {
	readonly Azure: "azure";
	readonly Cilium: "cilium";
};
export type NetworkDataplane = (typeof NetworkDataplane)[keyof typeof NetworkDataplane];
export declare const isNetworkDataplane: Guard<NetworkDataplane>;
/** Whether Azure CNI links a node's pods by routes or by a bridge. */
export declare const NetworkMode: {
	readonly Bridge: "bridge";
	readonly Transparent: "transparent";
};
export type NetworkMode = (typeof NetworkMode)[keyof typeof NetworkMode];
export declare const isNetworkMode: Guard<NetworkMode>;
/** What gives pods their network. With none, you install your own. */
export declare const NetworkPlugin: {
	readonly Azure: "azure";
	readonly Kubenet: "kubenet";
	readonly None: "none";
};
export type NetworkPlugin = (typeof NetworkPlugin)[keyof typeof NetworkPlugin];
export declare const isNetworkPlugin: Guard<NetworkPlugin>;
/** Puts pods on an address range apart from the nodes' subnet. */
export declare const NetworkPluginMode: {
	readonly Overlay: "overlay";
};
export type NetworkPluginMode = (typeof NetworkPluginMode)[keyof typeof NetworkPluginMode];
export declare const isNetworkPluginMode: Guard<NetworkPluginMode>;
/** The engine that applies network policies, if any. */
export declare const NetworkPolicy: {
	readonly Azure: "azure";
	readonly Calico: "calico";
	readonly Cilium: "cilium";
	readonly None: "none";
};
export type NetworkPolicy = (typeof NetworkPolicy)[keyof typeof NetworkPolicy];
export declare const isNetworkPolicy: Guard<NetworkPolicy>;
/** How the built-in NGINX controller is exposed, if it exists. */
export declare const NginxIngressControllerType: {
	readonly AnnotationControlled: "AnnotationControlled";
	readonly External: "External";
	readonly Internal: "Internal";
	readonly None: "None";
};
export type NginxIngressControllerType = (typeof NginxIngressControllerType)[keyof typeof NginxIngressControllerType];
export declare const isNginxIngressControllerType: Guard<NginxIngressControllerType>;
/** How nodes receive operating system fixes. */
export declare const NodeOSUpgradeChannel: {
	readonly NodeImage: "NodeImage";
	readonly None: "None";
	readonly SecurityPatch: "SecurityPatch";
	readonly Unmanaged: "Unmanaged";
};
export type NodeOSUpgradeChannel = (typeof NodeOSUpgradeChannel)[keyof typeof NodeOSUpgradeChannel];
export declare const isNodeOSUpgradeChannel: Guard<NodeOSUpgradeChannel>;
/** Who adds nodes: you, or AKS on demand. */
export declare const NodeProvisioningMode: {
	readonly Auto: "Auto";
	readonly Manual: "Manual";
};
export type NodeProvisioningMode = (typeof NodeProvisioningMode)[keyof typeof NodeProvisioningMode];
export declare const isNodeProvisioningMode: Guard<NodeProvisioningMode>;
/** Where a node's system disk is kept. */
export declare const OSDiskType: {
	/** On the host itself. */
	readonly Ephemeral: "Ephemeral";
	/** In Azure storage, outliving the host. */
	readonly Managed: "Managed";
};
export type OSDiskType = (typeof OSDiskType)[keyof typeof OSDiskType];
export declare const isOSDiskType: Guard<OSDiskType>;
/** The distribution and release that nodes boot. */
export declare const OSSKU: {
	readonly AzureLinux: "AzureLinux";
	/** An earlier name of AzureLinux. */
	readonly CBLMariner: "CBLMariner";
	/** An earlier name of AzureLinux. */
	readonly Mariner: "Mariner";
	readonly Ubuntu: "Ubuntu";
	readonly Windows2019: "Windows2019";
	readonly Windows2022: "Windows2022";
	readonly WindowsAnnual: "WindowsAnnual";
};
export type OSSKU = (typeof OSSKU)[keyof typeof OSSKU];
export declare const isOSSKU: Guard<OSSKU>;
/** The family of a node's operating system. */
export declare const OSType: {
	readonly Linux: "Linux";
	readonly Windows: "Windows";
};
export type OSType = (typeof OSType)[keyof typeof OSType];
export declare const isOSType: Guard<OSType>;
/** How a label selector tests a key. */
export declare const Operator: {
	readonly DoesNotExist: "DoesNotExist";
	readonly Exists: "Exists";
	readonly In: "In";
	readonly NotIn: "NotIn";
};
export type Operator = (typeof Operator)[keyof typeof Operator];
export declare const isOperator: Guard<Operator>;
/** The route that traffic takes out of a cluster. Fixed at creation. */
export declare const OutboundType: {
	readonly LoadBalancer: "loadBalancer";
	readonly ManagedNATGateway: "managedNATGateway";
	readonly None: "none";
	readonly UserAssignedNATGateway: "userAssignedNATGateway";
	readonly UserDefinedRouting: "userDefinedRouting";
};
export type OutboundType = (typeof OutboundType)[keyof typeof OutboundType];
export declare const isOutboundType: Guard<OutboundType>;
/** Whether pod addresses are handed out singly or in blocks. */
export declare const PodIPAllocationMode: {
	readonly DynamicIndividual: "DynamicIndividual";
	readonly StaticBlock: "StaticBlock";
};
export type PodIPAllocationMode = (typeof PodIPAllocationMode)[keyof typeof PodIPAllocationMode];
export declare const isPodIPAllocationMode: Guard<PodIPAllocationMode>;
/** Whether pods may reach the instance metadata service. */
export declare const PodLinkLocalAccess: {
	readonly IMDS: "IMDS";
	readonly None: "None";
};
export type PodLinkLocalAccess = (typeof PodLinkLocalAccess)[keyof typeof PodLinkLocalAccess];
export declare const isPodLinkLocalAccess: Guard<PodLinkLocalAccess>;
/** A port's transport. */
export declare const Protocol: {
	readonly TCP: "TCP";
	readonly UDP: "UDP";
};
export type Protocol = (typeof Protocol)[keyof typeof Protocol];
export declare const isProtocol: Guard<Protocol>;
/** Whether a cluster can be reached from the internet. */
export declare const PublicNetworkAccess: {
	readonly Disabled: "Disabled";
	readonly Enabled: "Enabled";
	readonly SecuredByPerimeter: "SecuredByPerimeter";
};
export type PublicNetworkAccess = (typeof PublicNetworkAccess)[keyof typeof PublicNetworkAccess];
export declare const isPublicNetworkAccess: Guard<PublicNetworkAccess>;
/** Which kind of managed identity a cluster acts as. */
export declare const ResourceIdentityType: {
	readonly None: "None";
	readonly SystemAssigned: "SystemAssigned";
	readonly UserAssigned: "UserAssigned";
};
export type ResourceIdentityType = (typeof ResourceIdentityType)[keyof typeof ResourceIdentityType];
export declare const isResourceIdentityType: Guard<ResourceIdentityType>;
/** Whether users may alter the resource group of the nodes. */
export declare const RestrictionLevel: {
	readonly ReadOnly: "ReadOnly";
	readonly Unrestricted: "Unrestricted";
};
export type RestrictionLevel = (typeof RestrictionLevel)[keyof typeof RestrictionLevel];
export declare const isRestrictionLevel: Guard<RestrictionLevel>;
/** What becomes of a machine when its pool shrinks. */
export declare const ScaleDownMode: {
	readonly Deallocate: "Deallocate";
	readonly Delete: "Delete";
};
export type ScaleDownMode = (typeof ScaleDownMode)[keyof typeof ScaleDownMode];
export declare const isScaleDownMode: Guard<ScaleDownMode>;
/** What becomes of a spot machine that Azure takes back. */
export declare const ScaleSetEvictionPolicy: {
	readonly Deallocate: "Deallocate";
	readonly Delete: "Delete";
};
export type ScaleSetEvictionPolicy = (typeof ScaleSetEvictionPolicy)[keyof typeof ScaleSetEvictionPolicy];
export declare const isScaleSetEvictionPolicy: Guard<ScaleSetEvictionPolicy>;
/** Whether machines are cheap and evictable, or ordinary. */
export declare const ScaleSetPriority: {
	readonly Regular: "Regular";
	readonly Spot: "Spot";
};
export type ScaleSetPriority = (typeof ScaleSetPriority)[keyof typeof ScaleSetPriority];
export declare const isScaleSetPriority: Guard<ScaleSetPriority>;
/** The system call filter for pods that choose none. */
export declare const SeccompDefault: {
	readonly RuntimeDefault: "RuntimeDefault";
	readonly Unconfined: "Unconfined";
};
export type SeccompDefault = (typeof SeccompDefault)[keyof typeof SeccompDefault];
export declare const isSeccompDefault: Guard<SeccompDefault>;
/** Which service mesh runs, if any. */
export declare const ServiceMeshMode: {
	readonly Disabled: "Disabled";
	readonly Istio: "Istio";
};
export type ServiceMeshMode = (typeof ServiceMeshMode)[keyof typeof ServiceMeshMode];
export declare const isServiceMeshMode: Guard<ServiceMeshMode>;
/** What a snapshot captures. */
export declare const SnapshotType: {
	readonly ManagedCluster: "ManagedCluster";
	readonly NodePool: "NodePool";
};
export type SnapshotType = (typeof SnapshotType)[keyof typeof SnapshotType];
export declare const isSnapshotType: Guard<SnapshotType>;
/** Which week of the month a maintenance window falls in. */
export declare const Type: {
	readonly First: "First";
	readonly Fourth: "Fourth";
	readonly Last: "Last";
	readonly Second: "Second";
	readonly Third: "Third";
};
export type Type = (typeof Type)[keyof typeof Type];
export declare const isType: Guard<Type>;
/** What an upgrade does with a node that it cannot empty. */
export declare const UndrainableNodeBehavior: {
	readonly Cordon: "Cordon";
	readonly Schedule: "Schedule";
};
export type UndrainableNodeBehavior = (typeof UndrainableNodeBehavior)[keyof typeof UndrainableNodeBehavior];
export declare const isUndrainableNodeBehavior: Guard<UndrainableNodeBehavior>;
/** Which releases a cluster moves to by itself. */
export declare const UpgradeChannel: {
	/** New node images only. */
	readonly NodeImage: "node-image";
	/** It stays as it is. */
	readonly None: "none";
	/** Fixes to its present minor version. */
	readonly Patch: "patch";
	/** The newest minor version. */
	readonly Rapid: "rapid";
	/** The minor version before the newest. */
	readonly Stable: "stable";
};
export type UpgradeChannel = (typeof UpgradeChannel)[keyof typeof UpgradeChannel];
export declare const isUpgradeChannel: Guard<UpgradeChannel>;
/** A day on which maintenance can run. */
export declare const WeekDay: {
	readonly Friday: "Friday";
	readonly Monday: "Monday";
	readonly Saturday: "Saturday";
	readonly Sunday: "Sunday";
	readonly Thursday: "Thursday";
	readonly Tuesday: "Tuesday";
	readonly Wednesday: "Wednesday";
};
export type WeekDay = (typeof WeekDay)[keyof typeof WeekDay];
export declare const isWeekDay: Guard<WeekDay>;
/** What a node runs: containers, WebAssembly or pods in their own VMs. */
export declare const WorkloadRuntime: {
	readonly KataMshvVmIsolation: "KataMshvVmIsolation";
	readonly OCIContainer: "OCIContainer";
	readonly WasmWasi: "WasmWasi";
};
export type WorkloadRuntime = (typeof WorkloadRuntime)[keyof typeof WorkloadRuntime];
export declare const isWorkloadRuntime: Guard<WorkloadRuntime>;
