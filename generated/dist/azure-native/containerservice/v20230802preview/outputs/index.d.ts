import { type Guard, type Opaque } from "../../../../runtime/guard.js";
export interface ManagedClusterOutputs {
	/**
	* Sign-in through Microsoft Entra ID.
	*
	* @opaque outputs.ManagedClusterAADProfileResponse, which no source defines
	*/
	aadProfile?: Opaque;
	/**
	* Add-ons, by name.
	*
	* @opaque outputs.ManagedClusterAddonProfileResponse, which no source defines
	*/
	addonProfiles?: {
		[key: string]: Opaque;
	};
	/**
	* The pools of nodes.
	*
	* @opaque outputs.ManagedClusterAgentPoolProfileResponse, which no source defines
	*/
	agentPoolProfiles?: Opaque[];
	/**
	* Who can reach the API server, and from where.
	*
	* @opaque outputs.ManagedClusterAPIServerAccessProfileResponse, which no source defines
	*/
	apiServerAccessProfile?: Opaque;
	/**
	* Tuning of the node autoscaler.
	*
	* @opaque outputs.ManagedClusterPropertiesResponseAutoScalerProfile, which no source defines
	*/
	autoScalerProfile?: Opaque;
	/**
	* Which upgrades happen unattended.
	*
	* @opaque outputs.ManagedClusterAutoUpgradeProfileResponse, which no source defines
	*/
	autoUpgradeProfile?: Opaque;
	/**
	* What is sent to Azure Monitor.
	*
	* @opaque outputs.ManagedClusterAzureMonitorProfileResponse, which no source defines
	*/
	azureMonitorProfile?: Opaque;
	/** The host name through which the Azure portal calls the cluster. */
	azurePortalFQDN: string;
	/**
	* A snapshot to start from.
	*
	* @opaque outputs.CreationDataResponse, which no source defines
	*/
	creationData?: Opaque;
	/** The exact release in use. */
	currentKubernetesVersion: string;
	/** Turns off the built-in administrator credentials. */
	disableLocalAccounts?: boolean;
	/** The keys that encrypt node disks, as a resource ID. */
	diskEncryptionSetID?: string;
	/** The start of the API server's host name. Fixed at creation. */
	dnsPrefix?: string;
	/** Shows namespaces as Azure resources. */
	enableNamespaceResources?: boolean;
	/** Turns on pod security policies, which newer Kubernetes lacks. */
	enablePodSecurityPolicy?: boolean;
	/** Turns on roles and role bindings. */
	enableRBAC?: boolean;
	/**
	* An edge site to run in.
	*
	* @opaque outputs.ExtendedLocationResponse, which no source defines
	*/
	extendedLocation?: Opaque;
	/** The API server's public host name. */
	fqdn: string;
	/** A private cluster's name in your own DNS zone. Fixed at creation. */
	fqdnSubdomain?: string;
	/**
	* Checks that workloads must pass.
	*
	* @opaque outputs.GuardrailsProfileResponse, which no source defines
	*/
	guardrailsProfile?: Opaque;
	/**
	* Proxies for outbound requests.
	*
	* @opaque outputs.ManagedClusterHTTPProxyConfigResponse, which no source defines
	*/
	httpProxyConfig?: Opaque;
	/**
	* Who the control plane acts as in Azure.
	*
	* @opaque outputs.ManagedClusterIdentityResponse, which no source defines
	*/
	identity?: Opaque;
	/**
	* Who other components act as, by name.
	*
	* @opaque outputs.UserAssignedIdentityResponse, which no source defines
	*/
	identityProfile?: {
		[key: string]: Opaque;
	};
	/**
	* Managed routing of inbound requests.
	*
	* @opaque outputs.ManagedClusterIngressProfileResponse, which no source defines
	*/
	ingressProfile?: Opaque;
	/** The release to run. Upgrade one minor version at a time. */
	kubernetesVersion?: string;
	/**
	* The login for Linux nodes.
	*
	* @opaque outputs.ContainerServiceLinuxProfileResponse, which no source defines
	*/
	linuxProfile?: Opaque;
	/** The Azure region. */
	location: string;
	/** How many pools the cluster may have. */
	maxAgentPools: number;
	/**
	* Extra measurements, such as cost.
	*
	* @opaque outputs.ManagedClusterMetricsProfileResponse, which no source defines
	*/
	metricsProfile?: Opaque;
	/** What the cluster is called in Azure. */
	name: string;
	/**
	* Address ranges, plugins and egress.
	*
	* @opaque outputs.ContainerServiceNetworkProfileResponse, which no source defines
	*/
	networkProfile?: Opaque;
	/** The group that AKS puts the machines in. */
	nodeResourceGroup?: string;
	/**
	* Locks on the machines' group.
	*
	* @opaque outputs.ManagedClusterNodeResourceGroupProfileResponse, which no source defines
	*/
	nodeResourceGroupProfile?: Opaque;
	/**
	* Publishes the keys that sign service account tokens.
	*
	* @opaque outputs.ManagedClusterOIDCIssuerProfileResponse, which no source defines
	*/
	oidcIssuerProfile?: Opaque;
	/**
	* Azure identities that pods may assume.
	*
	* @opaque outputs.ManagedClusterPodIdentityProfileResponse, which no source defines
	*/
	podIdentityProfile?: Opaque;
	/**
	* Whether the cluster is on.
	*
	* @opaque outputs.PowerStateResponse, which no source defines
	*/
	powerState: Opaque;
	/** The API server's host name inside the network. */
	privateFQDN: string;
	/**
	* Endpoints offered over Private Link.
	*
	* @opaque outputs.PrivateLinkResourceResponse, which no source defines
	*/
	privateLinkResources?: Opaque[];
	/** How the latest operation stands. */
	provisioningState: string;
	/** Whether the internet can reach the cluster. */
	publicNetworkAccess?: string;
	/** Differs between clusters that had the same resource ID in turn. */
	resourceUID: string;
	/**
	* Threat detection, key management and workload identity.
	*
	* @opaque outputs.ManagedClusterSecurityProfileResponse, which no source defines
	*/
	securityProfile?: Opaque;
	/**
	* A managed mesh.
	*
	* @opaque outputs.ServiceMeshProfileResponse, which no source defines
	*/
	serviceMeshProfile?: Opaque;
	/**
	* Credentials to use where there is no managed identity.
	*
	* @opaque outputs.ManagedClusterServicePrincipalProfileResponse, which no source defines
	*/
	servicePrincipalProfile?: Opaque;
	/**
	* The control plane's price level.
	*
	* @opaque outputs.ManagedClusterSKUResponse, which no source defines
	*/
	sku?: Opaque;
	/**
	* Which volume drivers are installed.
	*
	* @opaque outputs.ManagedClusterStorageProfileResponse, which no source defines
	*/
	storageProfile?: Opaque;
	/** How long this Kubernetes version gets fixes. */
	supportPlan?: string;
	/**
	* Who made and last altered the cluster, and when.
	*
	* @opaque outputs.SystemDataResponse, which no source defines
	*/
	systemData: Opaque;
	/** Labels on the Azure resource. */
	tags?: {
		[key: string]: string;
	};
	/** The cluster's Azure resource type. */
	type: string;
	/**
	* Overrides that force an upgrade through.
	*
	* @opaque outputs.ClusterUpgradeSettingsResponse, which no source defines
	*/
	upgradeSettings?: Opaque;
	/**
	* The login and licence for Windows nodes.
	*
	* @opaque outputs.ManagedClusterWindowsProfileResponse, which no source defines
	*/
	windowsProfile?: Opaque;
	/**
	* Autoscalers for pods.
	*
	* @opaque outputs.ManagedClusterWorkloadAutoScalerProfileResponse, which no source defines
	*/
	workloadAutoScalerProfile?: Opaque;
}
export declare const isManagedClusterOutputs: Guard<ManagedClusterOutputs>;
