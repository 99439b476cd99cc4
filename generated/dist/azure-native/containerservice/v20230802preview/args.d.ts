import { type Guard, type Opaque } from "../../../runtime/guard.js";
/** An AKS cluster. */
export interface ManagedClusterArgs {
	/**
	* Sign-in through Microsoft Entra ID.
	*
	* @opaque ManagedClusterAADProfileArgs, which no source defines
	*/
	aadProfile?: Opaque;
	/**
	* Add-ons, by name.
	*
	* @opaque ManagedClusterAddonProfileArgs, which no source defines
	*/
	addonProfiles?: {
		[key: string]: Opaque;
	};
	/**
	* The pools of nodes.
	*
	* @opaque ManagedClusterAgentPoolProfileArgs, which no source defines
	*/
	agentPoolProfiles?: Opaque[];
	/**
	* Who can reach the API server, and from where.
	*
	* @opaque ManagedClusterAPIServerAccessProfileArgs, which no source defines
	*/
	apiServerAccessProfile?: Opaque;
	/**
	* Tuning of the node autoscaler.
	*
	* @opaque ManagedClusterPropertiesAutoScalerProfileArgs, which no source defines
	*/
	autoScalerProfile?: Opaque;
	/**
	* Which upgrades happen unattended.
	*
	* @opaque ManagedClusterAutoUpgradeProfileArgs, which no source defines
	*/
	autoUpgradeProfile?: Opaque;
	/**
	* What is sent to Azure Monitor.
	*
	* @opaque ManagedClusterAzureMonitorProfileArgs, which no source defines
	*/
	azureMonitorProfile?: Opaque;
	/**
	* A snapshot to start from.
	*
	* @opaque CreationDataArgs, which no source defines
	*/
	creationData?: Opaque;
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
	* @opaque ExtendedLocationArgs, which no source defines
	*/
	extendedLocation?: Opaque;
	/** A private cluster's name in your own DNS zone. Fixed at creation. */
	fqdnSubdomain?: string;
	/**
	* Checks that workloads must pass.
	*
	* @opaque GuardrailsProfileArgs, which no source defines
	*/
	guardrailsProfile?: Opaque;
	/**
	* Proxies for outbound requests.
	*
	* @opaque ManagedClusterHTTPProxyConfigArgs, which no source defines
	*/
	httpProxyConfig?: Opaque;
	/**
	* Who the control plane acts as in Azure.
	*
	* @opaque ManagedClusterIdentityArgs, which no source defines
	*/
	identity?: Opaque;
	/**
	* Who other components act as, by name.
	*
	* @opaque UserAssignedIdentityArgs, which no source defines
	*/
	identityProfile?: {
		[key: string]: Opaque;
	};
	/**
	* Managed routing of inbound requests.
	*
	* @opaque ManagedClusterIngressProfileArgs, which no source defines
	*/
	ingressProfile?: Opaque;
	/** The release to run. Upgrade one minor version at a time. */
	kubernetesVersion?: string;
	/**
	* The login for Linux nodes.
	*
	* @opaque ContainerServiceLinuxProfileArgs, which no source defines
	*/
	linuxProfile?: Opaque;
	/** The Azure region. */
	location?: string;
	/**
	* Extra measurements, such as cost.
	*
	* @opaque ManagedClusterMetricsProfileArgs, which no source defines
	*/
	metricsProfile?: Opaque;
	/**
	* Address ranges, plugins and egress.
	*
	* @opaque ContainerServiceNetworkProfileArgs, which no source defines
	*/
	networkProfile?: Opaque;
	/** The group that AKS puts the machines in. */
	nodeResourceGroup?: string;
	/**
	* Locks on the machines' group.
	*
	* @opaque ManagedClusterNodeResourceGroupProfileArgs, which no source defines
	*/
	nodeResourceGroupProfile?: Opaque;
	/**
	* Publishes the keys that sign service account tokens.
	*
	* @opaque ManagedClusterOIDCIssuerProfileArgs, which no source defines
	*/
	oidcIssuerProfile?: Opaque;
	/**
	* Azure identities that pods may assume.
	*
	* @opaque ManagedClusterPodIdentityProfileArgs, which no source defines
	*/
	podIdentityProfile?: Opaque;
	/**
	* Endpoints offered over Private Link.
	*
	* @opaque PrivateLinkResourceArgs, which no source defines
	*/
	privateLinkResources?: Opaque[];
	/**
	* Whether the internet can reach the cluster.
	*
	* @opaque PublicNetworkAccess, which no source defines
	*/
	publicNetworkAccess?: Opaque | string;
	/** The group that the cluster belongs to. */
	resourceGroupName: string;
	/** What the cluster is called in Azure. */
	resourceName?: string;
	/**
	* Threat detection, key management and workload identity.
	*
	* @opaque ManagedClusterSecurityProfileArgs, which no source defines
	*/
	securityProfile?: Opaque;
	/**
	* A managed mesh.
	*
	* @opaque ServiceMeshProfileArgs, which no source defines
	*/
	serviceMeshProfile?: Opaque;
	/**
	* Credentials to use where there is no managed identity.
	*
	* @opaque ManagedClusterServicePrincipalProfileArgs, which no source defines
	*/
	servicePrincipalProfile?: Opaque;
	/**
	* The control plane's price level.
	*
	* @opaque ManagedClusterSKUArgs, which no source defines
	*/
	sku?: Opaque;
	/**
	* Which volume drivers are installed.
	*
	* @opaque ManagedClusterStorageProfileArgs, which no source defines
	*/
	storageProfile?: Opaque;
	/**
	* How long this Kubernetes version gets fixes.
	*
	* @opaque KubernetesSupportPlan, which no source defines
	*/
	supportPlan?: Opaque | string;
	/** Labels on the Azure resource. */
	tags?: {
		[key: string]: string;
	};
	/**
	* Overrides that force an upgrade through.
	*
	* @opaque ClusterUpgradeSettingsArgs, which no source defines
	*/
	upgradeSettings?: Opaque;
	/**
	* The login and licence for Windows nodes.
	*
	* @opaque ManagedClusterWindowsProfileArgs, which no source defines
	*/
	windowsProfile?: Opaque;
	/**
	* Autoscalers for pods.
	*
	* @opaque ManagedClusterWorkloadAutoScalerProfileArgs, which no source defines
	*/
	workloadAutoScalerProfile?: Opaque;
}
export declare const isManagedClusterArgs: Guard<ManagedClusterArgs>;
