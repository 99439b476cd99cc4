# coding=utf-8
# A sample in the form of a generated Pulumi SDK. See schemas/README.md.

import pulumi
from typing import Mapping, Optional, Sequence, Union, overload
from . import outputs
from ._enums import *
from ._inputs import *

__all__ = [
    'ManagedClusterArgs',
    'ManagedCluster',
]


@pulumi.input_type
class ManagedClusterArgs:
    def __init__(__self__, *,
                 resource_group_name: pulumi.Input[str],
                 aad_profile: Optional[pulumi.Input['ManagedClusterAADProfileArgs']] = None,
                 addon_profiles: Optional[pulumi.Input[Mapping[str, pulumi.Input['ManagedClusterAddonProfileArgs']]]] = None,
                 agent_pool_profiles: Optional[pulumi.Input[Sequence[pulumi.Input['ManagedClusterAgentPoolProfileArgs']]]] = None,
                 api_server_access_profile: Optional[pulumi.Input['ManagedClusterAPIServerAccessProfileArgs']] = None,
                 auto_scaler_profile: Optional[pulumi.Input['ManagedClusterPropertiesAutoScalerProfileArgs']] = None,
                 auto_upgrade_profile: Optional[pulumi.Input['ManagedClusterAutoUpgradeProfileArgs']] = None,
                 azure_monitor_profile: Optional[pulumi.Input['ManagedClusterAzureMonitorProfileArgs']] = None,
                 creation_data: Optional[pulumi.Input['CreationDataArgs']] = None,
                 disable_local_accounts: Optional[pulumi.Input[bool]] = None,
                 disk_encryption_set_id: Optional[pulumi.Input[str]] = None,
                 dns_prefix: Optional[pulumi.Input[str]] = None,
                 enable_namespace_resources: Optional[pulumi.Input[bool]] = None,
                 enable_pod_security_policy: Optional[pulumi.Input[bool]] = None,
                 enable_rbac: Optional[pulumi.Input[bool]] = None,
                 extended_location: Optional[pulumi.Input['ExtendedLocationArgs']] = None,
                 fqdn_subdomain: Optional[pulumi.Input[str]] = None,
                 guardrails_profile: Optional[pulumi.Input['GuardrailsProfileArgs']] = None,
                 http_proxy_config: Optional[pulumi.Input['ManagedClusterHTTPProxyConfigArgs']] = None,
                 identity: Optional[pulumi.Input['ManagedClusterIdentityArgs']] = None,
                 identity_profile: Optional[pulumi.Input[Mapping[str, pulumi.Input['UserAssignedIdentityArgs']]]] = None,
                 ingress_profile: Optional[pulumi.Input['ManagedClusterIngressProfileArgs']] = None,
                 kubernetes_version: Optional[pulumi.Input[str]] = None,
                 linux_profile: Optional[pulumi.Input['ContainerServiceLinuxProfileArgs']] = None,
                 location: Optional[pulumi.Input[str]] = None,
                 metrics_profile: Optional[pulumi.Input['ManagedClusterMetricsProfileArgs']] = None,
                 network_profile: Optional[pulumi.Input['ContainerServiceNetworkProfileArgs']] = None,
                 node_resource_group: Optional[pulumi.Input[str]] = None,
                 node_resource_group_profile: Optional[pulumi.Input['ManagedClusterNodeResourceGroupProfileArgs']] = None,
                 oidc_issuer_profile: Optional[pulumi.Input['ManagedClusterOIDCIssuerProfileArgs']] = None,
                 pod_identity_profile: Optional[pulumi.Input['ManagedClusterPodIdentityProfileArgs']] = None,
                 private_link_resources: Optional[pulumi.Input[Sequence[pulumi.Input['PrivateLinkResourceArgs']]]] = None,
                 public_network_access: Optional[pulumi.Input[Union[str, 'PublicNetworkAccess']]] = None,
                 resource_name: Optional[pulumi.Input[str]] = None,
                 security_profile: Optional[pulumi.Input['ManagedClusterSecurityProfileArgs']] = None,
                 service_mesh_profile: Optional[pulumi.Input['ServiceMeshProfileArgs']] = None,
                 service_principal_profile: Optional[pulumi.Input['ManagedClusterServicePrincipalProfileArgs']] = None,
                 sku: Optional[pulumi.Input['ManagedClusterSKUArgs']] = None,
                 storage_profile: Optional[pulumi.Input['ManagedClusterStorageProfileArgs']] = None,
                 support_plan: Optional[pulumi.Input[Union[str, 'KubernetesSupportPlan']]] = None,
                 tags: Optional[pulumi.Input[Mapping[str, pulumi.Input[str]]]] = None,
                 upgrade_settings: Optional[pulumi.Input['ClusterUpgradeSettingsArgs']] = None,
                 windows_profile: Optional[pulumi.Input['ManagedClusterWindowsProfileArgs']] = None,
                 workload_auto_scaler_profile: Optional[pulumi.Input['ManagedClusterWorkloadAutoScalerProfileArgs']] = None):
        """
        What it takes to create an AKS cluster.
        """
        pulumi.set(__self__, "resource_group_name", resource_group_name)
        if aad_profile is not None:
            pulumi.set(__self__, "aad_profile", aad_profile)
        if addon_profiles is not None:
            pulumi.set(__self__, "addon_profiles", addon_profiles)
        if agent_pool_profiles is not None:
            pulumi.set(__self__, "agent_pool_profiles", agent_pool_profiles)
        if api_server_access_profile is not None:
            pulumi.set(__self__, "api_server_access_profile", api_server_access_profile)
        if auto_scaler_profile is not None:
            pulumi.set(__self__, "auto_scaler_profile", auto_scaler_profile)
        if auto_upgrade_profile is not None:
            pulumi.set(__self__, "auto_upgrade_profile", auto_upgrade_profile)
        if azure_monitor_profile is not None:
            pulumi.set(__self__, "azure_monitor_profile", azure_monitor_profile)
        if creation_data is not None:
            pulumi.set(__self__, "creation_data", creation_data)
        if disable_local_accounts is not None:
            pulumi.set(__self__, "disable_local_accounts", disable_local_accounts)
        if disk_encryption_set_id is not None:
            pulumi.set(__self__, "disk_encryption_set_id", disk_encryption_set_id)
        if dns_prefix is not None:
            pulumi.set(__self__, "dns_prefix", dns_prefix)
        if enable_namespace_resources is not None:
            pulumi.set(__self__, "enable_namespace_resources", enable_namespace_resources)
        if enable_pod_security_policy is not None:
            pulumi.set(__self__, "enable_pod_security_policy", enable_pod_security_policy)
        if enable_rbac is not None:
            pulumi.set(__self__, "enable_rbac", enable_rbac)
        if extended_location is not None:
            pulumi.set(__self__, "extended_location", extended_location)
        if fqdn_subdomain is not None:
            pulumi.set(__self__, "fqdn_subdomain", fqdn_subdomain)
        if guardrails_profile is not None:
            pulumi.set(__self__, "guardrails_profile", guardrails_profile)
        if http_proxy_config is not None:
            pulumi.set(__self__, "http_proxy_config", http_proxy_config)
        if identity is not None:
            pulumi.set(__self__, "identity", identity)
        if identity_profile is not None:
            pulumi.set(__self__, "identity_profile", identity_profile)
        if ingress_profile is not None:
            pulumi.set(__self__, "ingress_profile", ingress_profile)
        if kubernetes_version is not None:
            pulumi.set(__self__, "kubernetes_version", kubernetes_version)
        if linux_profile is not None:
            pulumi.set(__self__, "linux_profile", linux_profile)
        if location is not None:
            pulumi.set(__self__, "location", location)
        if metrics_profile is not None:
            pulumi.set(__self__, "metrics_profile", metrics_profile)
        if network_profile is not None:
            pulumi.set(__self__, "network_profile", network_profile)
        if node_resource_group is not None:
            pulumi.set(__self__, "node_resource_group", node_resource_group)
        if node_resource_group_profile is not None:
            pulumi.set(__self__, "node_resource_group_profile", node_resource_group_profile)
        if oidc_issuer_profile is not None:
            pulumi.set(__self__, "oidc_issuer_profile", oidc_issuer_profile)
        if pod_identity_profile is not None:
            pulumi.set(__self__, "pod_identity_profile", pod_identity_profile)
        if private_link_resources is not None:
            pulumi.set(__self__, "private_link_resources", private_link_resources)
        if public_network_access is not None:
            pulumi.set(__self__, "public_network_access", public_network_access)
        if resource_name is not None:
            pulumi.set(__self__, "resource_name", resource_name)
        if security_profile is not None:
            pulumi.set(__self__, "security_profile", security_profile)
        if service_mesh_profile is not None:
            pulumi.set(__self__, "service_mesh_profile", service_mesh_profile)
        if service_principal_profile is not None:
            pulumi.set(__self__, "service_principal_profile", service_principal_profile)
        if sku is not None:
            pulumi.set(__self__, "sku", sku)
        if storage_profile is not None:
            pulumi.set(__self__, "storage_profile", storage_profile)
        if support_plan is not None:
            pulumi.set(__self__, "support_plan", support_plan)
        if tags is not None:
            pulumi.set(__self__, "tags", tags)
        if upgrade_settings is not None:
            pulumi.set(__self__, "upgrade_settings", upgrade_settings)
        if windows_profile is not None:
            pulumi.set(__self__, "windows_profile", windows_profile)
        if workload_auto_scaler_profile is not None:
            pulumi.set(__self__, "workload_auto_scaler_profile", workload_auto_scaler_profile)

    @property
    @pulumi.getter(name="resourceGroupName")
    def resource_group_name(self) -> pulumi.Input[str]:
        """
        The group that the cluster belongs to.
        """
        return pulumi.get(self, "resource_group_name")

    @property
    @pulumi.getter(name="aadProfile")
    def aad_profile(self) -> Optional[pulumi.Input['ManagedClusterAADProfileArgs']]:
        """
        Sign-in through Microsoft Entra ID.
        """
        return pulumi.get(self, "aad_profile")

    @property
    @pulumi.getter(name="addonProfiles")
    def addon_profiles(self) -> Optional[pulumi.Input[Mapping[str, pulumi.Input['ManagedClusterAddonProfileArgs']]]]:
        """
        Add-ons, by name.
        """
        return pulumi.get(self, "addon_profiles")

    @property
    @pulumi.getter(name="agentPoolProfiles")
    def agent_pool_profiles(self) -> Optional[pulumi.Input[Sequence[pulumi.Input['ManagedClusterAgentPoolProfileArgs']]]]:
        """
        The pools of nodes.
        """
        return pulumi.get(self, "agent_pool_profiles")

    @property
    @pulumi.getter(name="apiServerAccessProfile")
    def api_server_access_profile(self) -> Optional[pulumi.Input['ManagedClusterAPIServerAccessProfileArgs']]:
        """
        Who can reach the API server, and from where.
        """
        return pulumi.get(self, "api_server_access_profile")

    @property
    @pulumi.getter(name="autoScalerProfile")
    def auto_scaler_profile(self) -> Optional[pulumi.Input['ManagedClusterPropertiesAutoScalerProfileArgs']]:
        """
        Tuning of the node autoscaler.
        """
        return pulumi.get(self, "auto_scaler_profile")

    @property
    @pulumi.getter(name="autoUpgradeProfile")
    def auto_upgrade_profile(self) -> Optional[pulumi.Input['ManagedClusterAutoUpgradeProfileArgs']]:
        """
        Which upgrades happen unattended.
        """
        return pulumi.get(self, "auto_upgrade_profile")

    @property
    @pulumi.getter(name="azureMonitorProfile")
    def azure_monitor_profile(self) -> Optional[pulumi.Input['ManagedClusterAzureMonitorProfileArgs']]:
        """
        What is sent to Azure Monitor.
        """
        return pulumi.get(self, "azure_monitor_profile")

    @property
    @pulumi.getter(name="creationData")
    def creation_data(self) -> Optional[pulumi.Input['CreationDataArgs']]:
        """
        A snapshot to start from.
        """
        return pulumi.get(self, "creation_data")

    @property
    @pulumi.getter(name="disableLocalAccounts")
    def disable_local_accounts(self) -> Optional[pulumi.Input[bool]]:
        """
        Turns off the built-in administrator credentials.
        """
        return pulumi.get(self, "disable_local_accounts")

    @property
    @pulumi.getter(name="diskEncryptionSetID")
    def disk_encryption_set_id(self) -> Optional[pulumi.Input[str]]:
        """
        The keys that encrypt node disks, as a resource ID.
        """
        return pulumi.get(self, "disk_encryption_set_id")

    @property
    @pulumi.getter(name="dnsPrefix")
    def dns_prefix(self) -> Optional[pulumi.Input[str]]:
        """
        The start of the API server's host name. Fixed at creation.
        """
        return pulumi.get(self, "dns_prefix")

    @property
    @pulumi.getter(name="enableNamespaceResources")
    def enable_namespace_resources(self) -> Optional[pulumi.Input[bool]]:
        """
        Shows namespaces as Azure resources.
        """
        return pulumi.get(self, "enable_namespace_resources")

    @property
    @pulumi.getter(name="enablePodSecurityPolicy")
    def enable_pod_security_policy(self) -> Optional[pulumi.Input[bool]]:
        """
        Turns on pod security policies, which newer Kubernetes lacks.
        """
        return pulumi.get(self, "enable_pod_security_policy")

    @property
    @pulumi.getter(name="enableRBAC")
    def enable_rbac(self) -> Optional[pulumi.Input[bool]]:
        """
        Turns on roles and role bindings.
        """
        return pulumi.get(self, "enable_rbac")

    @property
    @pulumi.getter(name="extendedLocation")
    def extended_location(self) -> Optional[pulumi.Input['ExtendedLocationArgs']]:
        """
        An edge site to run in.
        """
        return pulumi.get(self, "extended_location")

    @property
    @pulumi.getter(name="fqdnSubdomain")
    def fqdn_subdomain(self) -> Optional[pulumi.Input[str]]:
        """
        A private cluster's name in your own DNS zone. Fixed at creation.
        """
        return pulumi.get(self, "fqdn_subdomain")

    @property
    @pulumi.getter(name="guardrailsProfile")
    def guardrails_profile(self) -> Optional[pulumi.Input['GuardrailsProfileArgs']]:
        """
        Checks that workloads must pass.
        """
        return pulumi.get(self, "guardrails_profile")

    @property
    @pulumi.getter(name="httpProxyConfig")
    def http_proxy_config(self) -> Optional[pulumi.Input['ManagedClusterHTTPProxyConfigArgs']]:
        """
        Proxies for outbound requests.
        """
        return pulumi.get(self, "http_proxy_config")

    @property
    @pulumi.getter
    def identity(self) -> Optional[pulumi.Input['ManagedClusterIdentityArgs']]:
        """
        Who the control plane acts as in Azure.
        """
        return pulumi.get(self, "identity")

    @property
    @pulumi.getter(name="identityProfile")
    def identity_profile(self) -> Optional[pulumi.Input[Mapping[str, pulumi.Input['UserAssignedIdentityArgs']]]]:
        """
        Who other components act as, by name.
        """
        return pulumi.get(self, "identity_profile")

    @property
    @pulumi.getter(name="ingressProfile")
    def ingress_profile(self) -> Optional[pulumi.Input['ManagedClusterIngressProfileArgs']]:
        """
        Managed routing of inbound requests.
        """
        return pulumi.get(self, "ingress_profile")

    @property
    @pulumi.getter(name="kubernetesVersion")
    def kubernetes_version(self) -> Optional[pulumi.Input[str]]:
        """
        The release to run. Upgrade one minor version at a time.
        """
        return pulumi.get(self, "kubernetes_version")

    @property
    @pulumi.getter(name="linuxProfile")
    def linux_profile(self) -> Optional[pulumi.Input['ContainerServiceLinuxProfileArgs']]:
        """
        The login for Linux nodes.
        """
        return pulumi.get(self, "linux_profile")

    @property
    @pulumi.getter
    def location(self) -> Optional[pulumi.Input[str]]:
        """
        The Azure region.
        """
        return pulumi.get(self, "location")

    @property
    @pulumi.getter(name="metricsProfile")
    def metrics_profile(self) -> Optional[pulumi.Input['ManagedClusterMetricsProfileArgs']]:
        """
        Extra measurements, such as cost.
        """
        return pulumi.get(self, "metrics_profile")

    @property
    @pulumi.getter(name="networkProfile")
    def network_profile(self) -> Optional[pulumi.Input['ContainerServiceNetworkProfileArgs']]:
        """
        Address ranges, plugins and egress.
        """
        return pulumi.get(self, "network_profile")

    @property
    @pulumi.getter(name="nodeResourceGroup")
    def node_resource_group(self) -> Optional[pulumi.Input[str]]:
        """
        The group that AKS puts the machines in.
        """
        return pulumi.get(self, "node_resource_group")

    @property
    @pulumi.getter(name="nodeResourceGroupProfile")
    def node_resource_group_profile(self) -> Optional[pulumi.Input['ManagedClusterNodeResourceGroupProfileArgs']]:
        """
        Locks on the machines' group.
        """
        return pulumi.get(self, "node_resource_group_profile")

    @property
    @pulumi.getter(name="oidcIssuerProfile")
    def oidc_issuer_profile(self) -> Optional[pulumi.Input['ManagedClusterOIDCIssuerProfileArgs']]:
        """
        Publishes the keys that sign service account tokens.
        """
        return pulumi.get(self, "oidc_issuer_profile")

    @property
    @pulumi.getter(name="podIdentityProfile")
    def pod_identity_profile(self) -> Optional[pulumi.Input['ManagedClusterPodIdentityProfileArgs']]:
        """
        Azure identities that pods may assume.
        """
        return pulumi.get(self, "pod_identity_profile")

    @property
    @pulumi.getter(name="privateLinkResources")
    def private_link_resources(self) -> Optional[pulumi.Input[Sequence[pulumi.Input['PrivateLinkResourceArgs']]]]:
        """
        Endpoints offered over Private Link.
        """
        return pulumi.get(self, "private_link_resources")

    @property
    @pulumi.getter(name="publicNetworkAccess")
    def public_network_access(self) -> Optional[pulumi.Input[Union[str, 'PublicNetworkAccess']]]:
        """
        Whether the internet can reach the cluster.
        """
        return pulumi.get(self, "public_network_access")

    @property
    @pulumi.getter(name="resourceName")
    def resource_name(self) -> Optional[pulumi.Input[str]]:
        """
        What the cluster is called in Azure.
        """
        return pulumi.get(self, "resource_name")

    @property
    @pulumi.getter(name="securityProfile")
    def security_profile(self) -> Optional[pulumi.Input['ManagedClusterSecurityProfileArgs']]:
        """
        Threat detection, key management and workload identity.
        """
        return pulumi.get(self, "security_profile")

    @property
    @pulumi.getter(name="serviceMeshProfile")
    def service_mesh_profile(self) -> Optional[pulumi.Input['ServiceMeshProfileArgs']]:
        """
        A managed mesh.
        """
        return pulumi.get(self, "service_mesh_profile")

    @property
    @pulumi.getter(name="servicePrincipalProfile")
    def service_principal_profile(self) -> Optional[pulumi.Input['ManagedClusterServicePrincipalProfileArgs']]:
        """
        Credentials to use where there is no managed identity.
        """
        return pulumi.get(self, "service_principal_profile")

    @property
    @pulumi.getter
    def sku(self) -> Optional[pulumi.Input['ManagedClusterSKUArgs']]:
        """
        The control plane's price level.
        """
        return pulumi.get(self, "sku")

    @property
    @pulumi.getter(name="storageProfile")
    def storage_profile(self) -> Optional[pulumi.Input['ManagedClusterStorageProfileArgs']]:
        """
        Which volume drivers are installed.
        """
        return pulumi.get(self, "storage_profile")

    @property
    @pulumi.getter(name="supportPlan")
    def support_plan(self) -> Optional[pulumi.Input[Union[str, 'KubernetesSupportPlan']]]:
        """
        How long this Kubernetes version gets fixes.
        """
        return pulumi.get(self, "support_plan")

    @property
    @pulumi.getter
    def tags(self) -> Optional[pulumi.Input[Mapping[str, pulumi.Input[str]]]]:
        """
        Labels on the Azure resource.
        """
        return pulumi.get(self, "tags")

    @property
    @pulumi.getter(name="upgradeSettings")
    def upgrade_settings(self) -> Optional[pulumi.Input['ClusterUpgradeSettingsArgs']]:
        """
        Overrides that force an upgrade through.
        """
        return pulumi.get(self, "upgrade_settings")

    @property
    @pulumi.getter(name="windowsProfile")
    def windows_profile(self) -> Optional[pulumi.Input['ManagedClusterWindowsProfileArgs']]:
        """
        The login and licence for Windows nodes.
        """
        return pulumi.get(self, "windows_profile")

    @property
    @pulumi.getter(name="workloadAutoScalerProfile")
    def workload_auto_scaler_profile(self) -> Optional[pulumi.Input['ManagedClusterWorkloadAutoScalerProfileArgs']]:
        """
        Autoscalers for pods.
        """
        return pulumi.get(self, "workload_auto_scaler_profile")


class ManagedCluster(pulumi.CustomResource):
    @overload
    def __init__(__self__,
                 resource_name: str,
                 args: ManagedClusterArgs,
                 opts: Optional[pulumi.ResourceOptions] = None):
        """
        An AKS cluster.
        """
        ...

    def _internal_init(__self__,
                 resource_name: str,
                 opts: Optional[pulumi.ResourceOptions] = None,
                 **inputs):
        __props__ = ManagedClusterArgs(**inputs)
        alias_opts = pulumi.ResourceOptions(aliases=[
            pulumi.Alias(type_="azure-native:containerservice:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20170831:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20180331:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20180801preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20190201:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20190401:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20190601:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20190801:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20191001:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20191101:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200101:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200201:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200301:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200401:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200601:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200701:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20200901:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20201101:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20201201:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20210201:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20210301:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20210501:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20210701:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20210801:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20210901:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20211001:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20211101preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220101:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220102preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220201:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220202preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220301:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220302preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220401:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220402preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220502preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220601:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220602preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220701:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220702preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220802preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220803preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220901:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20220902preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20221002preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20221101:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20221102preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230101:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230102preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230201:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230202preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230301:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230302preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230401:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230402preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230501:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230502preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230601:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230602preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230701:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230702preview:ManagedCluster"),
            pulumi.Alias(type_="azure-native:containerservice/v20230801:ManagedCluster"),
        ])
        opts = pulumi.ResourceOptions.merge(opts, alias_opts)
        super(ManagedCluster, __self__).__init__(
            'azure-native:containerservice/v20230802preview:ManagedCluster',
            resource_name,
            __props__,
            opts)

    @property
    @pulumi.getter(name="aadProfile")
    def aad_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterAADProfileResponse']]:
        """
        Sign-in through Microsoft Entra ID.
        """
        return pulumi.get(self, "aad_profile")

    @property
    @pulumi.getter(name="addonProfiles")
    def addon_profiles(self) -> pulumi.Output[Optional[Mapping[str, 'outputs.ManagedClusterAddonProfileResponse']]]:
        """
        Add-ons, by name.
        """
        return pulumi.get(self, "addon_profiles")

    @property
    @pulumi.getter(name="agentPoolProfiles")
    def agent_pool_profiles(self) -> pulumi.Output[Optional[Sequence['outputs.ManagedClusterAgentPoolProfileResponse']]]:
        """
        The pools of nodes.
        """
        return pulumi.get(self, "agent_pool_profiles")

    @property
    @pulumi.getter(name="apiServerAccessProfile")
    def api_server_access_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterAPIServerAccessProfileResponse']]:
        """
        Who can reach the API server, and from where.
        """
        return pulumi.get(self, "api_server_access_profile")

    @property
    @pulumi.getter(name="autoScalerProfile")
    def auto_scaler_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterPropertiesResponseAutoScalerProfile']]:
        """
        Tuning of the node autoscaler.
        """
        return pulumi.get(self, "auto_scaler_profile")

    @property
    @pulumi.getter(name="autoUpgradeProfile")
    def auto_upgrade_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterAutoUpgradeProfileResponse']]:
        """
        Which upgrades happen unattended.
        """
        return pulumi.get(self, "auto_upgrade_profile")

    @property
    @pulumi.getter(name="azureMonitorProfile")
    def azure_monitor_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterAzureMonitorProfileResponse']]:
        """
        What is sent to Azure Monitor.
        """
        return pulumi.get(self, "azure_monitor_profile")

    @property
    @pulumi.getter(name="azurePortalFQDN")
    def azure_portal_fqdn(self) -> pulumi.Output[str]:
        """
        The host name through which the Azure portal calls the cluster.
        """
        return pulumi.get(self, "azure_portal_fqdn")

    @property
    @pulumi.getter(name="creationData")
    def creation_data(self) -> pulumi.Output[Optional['outputs.CreationDataResponse']]:
        """
        A snapshot to start from.
        """
        return pulumi.get(self, "creation_data")

    @property
    @pulumi.getter(name="currentKubernetesVersion")
    def current_kubernetes_version(self) -> pulumi.Output[str]:
        """
        The exact release in use.
        """
        return pulumi.get(self, "current_kubernetes_version")

    @property
    @pulumi.getter(name="disableLocalAccounts")
    def disable_local_accounts(self) -> pulumi.Output[Optional[bool]]:
        """
        Turns off the built-in administrator credentials.
        """
        return pulumi.get(self, "disable_local_accounts")

    @property
    @pulumi.getter(name="diskEncryptionSetID")
    def disk_encryption_set_id(self) -> pulumi.Output[Optional[str]]:
        """
        The keys that encrypt node disks, as a resource ID.
        """
        return pulumi.get(self, "disk_encryption_set_id")

    @property
    @pulumi.getter(name="dnsPrefix")
    def dns_prefix(self) -> pulumi.Output[Optional[str]]:
        """
        The start of the API server's host name. Fixed at creation.
        """
        return pulumi.get(self, "dns_prefix")

    @property
    @pulumi.getter(name="enableNamespaceResources")
    def enable_namespace_resources(self) -> pulumi.Output[Optional[bool]]:
        """
        Shows namespaces as Azure resources.
        """
        return pulumi.get(self, "enable_namespace_resources")

    @property
    @pulumi.getter(name="enablePodSecurityPolicy")
    def enable_pod_security_policy(self) -> pulumi.Output[Optional[bool]]:
        """
        Turns on pod security policies, which newer Kubernetes lacks.
        """
        return pulumi.get(self, "enable_pod_security_policy")

    @property
    @pulumi.getter(name="enableRBAC")
    def enable_rbac(self) -> pulumi.Output[Optional[bool]]:
        """
        Turns on roles and role bindings.
        """
        return pulumi.get(self, "enable_rbac")

    @property
    @pulumi.getter(name="extendedLocation")
    def extended_location(self) -> pulumi.Output[Optional['outputs.ExtendedLocationResponse']]:
        """
        An edge site to run in.
        """
        return pulumi.get(self, "extended_location")

    @property
    @pulumi.getter
    def fqdn(self) -> pulumi.Output[str]:
        """
        The API server's public host name.
        """
        return pulumi.get(self, "fqdn")

    @property
    @pulumi.getter(name="fqdnSubdomain")
    def fqdn_subdomain(self) -> pulumi.Output[Optional[str]]:
        """
        A private cluster's name in your own DNS zone. Fixed at creation.
        """
        return pulumi.get(self, "fqdn_subdomain")

    @property
    @pulumi.getter(name="guardrailsProfile")
    def guardrails_profile(self) -> pulumi.Output[Optional['outputs.GuardrailsProfileResponse']]:
        """
        Checks that workloads must pass.
        """
        return pulumi.get(self, "guardrails_profile")

    @property
    @pulumi.getter(name="httpProxyConfig")
    def http_proxy_config(self) -> pulumi.Output[Optional['outputs.ManagedClusterHTTPProxyConfigResponse']]:
        """
        Proxies for outbound requests.
        """
        return pulumi.get(self, "http_proxy_config")

    @property
    @pulumi.getter
    def identity(self) -> pulumi.Output[Optional['outputs.ManagedClusterIdentityResponse']]:
        """
        Who the control plane acts as in Azure.
        """
        return pulumi.get(self, "identity")

    @property
    @pulumi.getter(name="identityProfile")
    def identity_profile(self) -> pulumi.Output[Optional[Mapping[str, 'outputs.UserAssignedIdentityResponse']]]:
        """
        Who other components act as, by name.
        """
        return pulumi.get(self, "identity_profile")

    @property
    @pulumi.getter(name="ingressProfile")
    def ingress_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterIngressProfileResponse']]:
        """
        Managed routing of inbound requests.
        """
        return pulumi.get(self, "ingress_profile")

    @property
    @pulumi.getter(name="kubernetesVersion")
    def kubernetes_version(self) -> pulumi.Output[Optional[str]]:
        """
        The release to run. Upgrade one minor version at a time.
        """
        return pulumi.get(self, "kubernetes_version")

    @property
    @pulumi.getter(name="linuxProfile")
    def linux_profile(self) -> pulumi.Output[Optional['outputs.ContainerServiceLinuxProfileResponse']]:
        """
        The login for Linux nodes.
        """
        return pulumi.get(self, "linux_profile")

    @property
    @pulumi.getter
    def location(self) -> pulumi.Output[str]:
        """
        The Azure region.
        """
        return pulumi.get(self, "location")

    @property
    @pulumi.getter(name="maxAgentPools")
    def max_agent_pools(self) -> pulumi.Output[int]:
        """
        How many pools the cluster may have.
        """
        return pulumi.get(self, "max_agent_pools")

    @property
    @pulumi.getter(name="metricsProfile")
    def metrics_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterMetricsProfileResponse']]:
        """
        Extra measurements, such as cost.
        """
        return pulumi.get(self, "metrics_profile")

    @property
    @pulumi.getter
    def name(self) -> pulumi.Output[str]:
        """
        What the cluster is called in Azure.
        """
        return pulumi.get(self, "name")

    @property
    @pulumi.getter(name="networkProfile")
    def network_profile(self) -> pulumi.Output[Optional['outputs.ContainerServiceNetworkProfileResponse']]:
        """
        Address ranges, plugins and egress.
        """
        return pulumi.get(self, "network_profile")

    @property
    @pulumi.getter(name="nodeResourceGroup")
    def node_resource_group(self) -> pulumi.Output[Optional[str]]:
        """
        The group that AKS puts the machines in.
        """
        return pulumi.get(self, "node_resource_group")

    @property
    @pulumi.getter(name="nodeResourceGroupProfile")
    def node_resource_group_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterNodeResourceGroupProfileResponse']]:
        """
        Locks on the machines' group.
        """
        return pulumi.get(self, "node_resource_group_profile")

    @property
    @pulumi.getter(name="oidcIssuerProfile")
    def oidc_issuer_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterOIDCIssuerProfileResponse']]:
        """
        Publishes the keys that sign service account tokens.
        """
        return pulumi.get(self, "oidc_issuer_profile")

    @property
    @pulumi.getter(name="podIdentityProfile")
    def pod_identity_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterPodIdentityProfileResponse']]:
        """
        Azure identities that pods may assume.
        """
        return pulumi.get(self, "pod_identity_profile")

    @property
    @pulumi.getter(name="powerState")
    def power_state(self) -> pulumi.Output['outputs.PowerStateResponse']:
        """
        Whether the cluster is on.
        """
        return pulumi.get(self, "power_state")

    @property
    @pulumi.getter(name="privateFQDN")
    def private_fqdn(self) -> pulumi.Output[str]:
        """
        The API server's host name inside the network.
        """
        return pulumi.get(self, "private_fqdn")

    @property
    @pulumi.getter(name="privateLinkResources")
    def private_link_resources(self) -> pulumi.Output[Optional[Sequence['outputs.PrivateLinkResourceResponse']]]:
        """
        Endpoints offered over Private Link.
        """
        return pulumi.get(self, "private_link_resources")

    @property
    @pulumi.getter(name="provisioningState")
    def provisioning_state(self) -> pulumi.Output[str]:
        """
        How the latest operation stands.
        """
        return pulumi.get(self, "provisioning_state")

    @property
    @pulumi.getter(name="publicNetworkAccess")
    def public_network_access(self) -> pulumi.Output[Optional[str]]:
        """
        Whether the internet can reach the cluster.
        """
        return pulumi.get(self, "public_network_access")

    @property
    @pulumi.getter(name="resourceUID")
    def resource_uid(self) -> pulumi.Output[str]:
        """
        Differs between clusters that had the same resource ID in turn.
        """
        return pulumi.get(self, "resource_uid")

    @property
    @pulumi.getter(name="securityProfile")
    def security_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterSecurityProfileResponse']]:
        """
        Threat detection, key management and workload identity.
        """
        return pulumi.get(self, "security_profile")

    @property
    @pulumi.getter(name="serviceMeshProfile")
    def service_mesh_profile(self) -> pulumi.Output[Optional['outputs.ServiceMeshProfileResponse']]:
        """
        A managed mesh.
        """
        return pulumi.get(self, "service_mesh_profile")

    @property
    @pulumi.getter(name="servicePrincipalProfile")
    def service_principal_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterServicePrincipalProfileResponse']]:
        """
        Credentials to use where there is no managed identity.
        """
        return pulumi.get(self, "service_principal_profile")

    @property
    @pulumi.getter
    def sku(self) -> pulumi.Output[Optional['outputs.ManagedClusterSKUResponse']]:
        """
        The control plane's price level.
        """
        return pulumi.get(self, "sku")

    @property
    @pulumi.getter(name="storageProfile")
    def storage_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterStorageProfileResponse']]:
        """
        Which volume drivers are installed.
        """
        return pulumi.get(self, "storage_profile")

    @property
    @pulumi.getter(name="supportPlan")
    def support_plan(self) -> pulumi.Output[Optional[str]]:
        """
        How long this Kubernetes version gets fixes.
        """
        return pulumi.get(self, "support_plan")

    @property
    @pulumi.getter(name="systemData")
    def system_data(self) -> pulumi.Output['outputs.SystemDataResponse']:
        """
        Who made and last altered the cluster, and when.
        """
        return pulumi.get(self, "system_data")

    @property
    @pulumi.getter
    def tags(self) -> pulumi.Output[Optional[Mapping[str, str]]]:
        """
        Labels on the Azure resource.
        """
        return pulumi.get(self, "tags")

    @property
    @pulumi.getter
    def type(self) -> pulumi.Output[str]:
        """
        The cluster's Azure resource type.
        """
        return pulumi.get(self, "type")

    @property
    @pulumi.getter(name="upgradeSettings")
    def upgrade_settings(self) -> pulumi.Output[Optional['outputs.ClusterUpgradeSettingsResponse']]:
        """
        Overrides that force an upgrade through.
        """
        return pulumi.get(self, "upgrade_settings")

    @property
    @pulumi.getter(name="windowsProfile")
    def windows_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterWindowsProfileResponse']]:
        """
        The login and licence for Windows nodes.
        """
        return pulumi.get(self, "windows_profile")

    @property
    @pulumi.getter(name="workloadAutoScalerProfile")
    def workload_auto_scaler_profile(self) -> pulumi.Output[Optional['outputs.ManagedClusterWorkloadAutoScalerProfileResponse']]:
        """
        Autoscalers for pods.
        """
        return pulumi.get(self, "workload_auto_scaler_profile")
