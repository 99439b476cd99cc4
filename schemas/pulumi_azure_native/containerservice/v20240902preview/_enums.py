# coding=utf-8
# A sample in the form of a generated Pulumi SDK. See schemas/README.md.

from enum import Enum

__all__ = [
    'AddonAutoscaling',
    'AgentPoolMode',
    'AgentPoolSSHAccess',
    'AgentPoolType',
    'ArtifactSource',
    'BackendPoolType',
    'ClusterServiceLoadBalancerHealthProbeMode',
    'Code',
    'ConnectionStatus',
    'DriverType',
    'Expander',
    'ExtendedLocationTypes',
    'GPUInstanceProfile',
    'IpFamily',
    'IpvsScheduler',
    'IstioIngressGatewayMode',
    'KeyVaultNetworkAccessTypes',
    'KubeletDiskType',
    'KubernetesSupportPlan',
    'Level',
    'LicenseType',
    'LoadBalancerSku',
    'ManagedClusterSKUName',
    'ManagedClusterSKUTier',
    'Mode',
    'NetworkDataplane',
    'NetworkMode',
    'NetworkPlugin',
    'NetworkPluginMode',
    'NetworkPolicy',
    'NginxIngressControllerType',
    'NodeOSUpgradeChannel',
    'NodeProvisioningMode',
    'OSDiskType',
    'OSSKU',
    'OSType',
    'Operator',
    'OutboundType',
    'PodIPAllocationMode',
    'PodLinkLocalAccess',
    'Protocol',
    'PublicNetworkAccess',
    'ResourceIdentityType',
    'RestrictionLevel',
    'ScaleDownMode',
    'ScaleSetEvictionPolicy',
    'ScaleSetPriority',
    'SeccompDefault',
    'ServiceMeshMode',
    'SnapshotType',
    'Type',
    'UndrainableNodeBehavior',
    'UpgradeChannel',
    'WeekDay',
    'WorkloadRuntime',
]


class AddonAutoscaling(str, Enum):
    """
    Whether AKS resizes its own add-ons with a vertical pod autoscaler.
    """
    ENABLED = "Enabled"
    DISABLED = "Disabled"


class AgentPoolMode(str, Enum):
    """
    What a node pool is for. Every cluster needs one System pool.
    """
    SYSTEM = "System"
    """
    Runs the cluster's own services.
    """
    USER = "User"
    """
    Runs applications.
    """
    GATEWAY = "Gateway"
    """
    Gives pods fixed outbound addresses.
    """


class AgentPoolSSHAccess(str, Enum):
    """
    Whether a pool's nodes take SSH logins.
    """
    LOCAL_USER = "LocalUser"
    DISABLED = "Disabled"


class AgentPoolType(str, Enum):
    """
    The Azure construct that holds a pool's machines.
    """
    VIRTUAL_MACHINE_SCALE_SETS = "VirtualMachineScaleSets"
    AVAILABILITY_SET = "AvailabilitySet"
    VIRTUAL_MACHINES = "VirtualMachines"


class ArtifactSource(str, Enum):
    """
    Where nodes get their system images.
    """
    CACHE = "Cache"
    """
    Through a caching container registry.
    """
    DIRECT = "Direct"
    """
    Straight from Microsoft's registry.
    """


class BackendPoolType(str, Enum):
    """
    How the inbound load balancer refers to nodes.
    """
    NODE_IP_CONFIGURATION = "NodeIPConfiguration"
    NODE_IP = "NodeIP"


class ClusterServiceLoadBalancerHealthProbeMode(str, Enum):
    """
    Whether services share one load balancer probe or each have their own.
    """
    SERVICE_NODE_PORT = "ServiceNodePort"
    SHARED = "Shared"


class Code(str, Enum):
    """
    A cluster's power state.
    """
    RUNNING = "Running"
    STOPPED = "Stopped"


class ConnectionStatus(str, Enum):
    """
    How far a private link request has got.
    """
    PENDING = "Pending"
    APPROVED = "Approved"
    REJECTED = "Rejected"
    DISCONNECTED = "Disconnected"


class DriverType(str, Enum):
    """
    Which GPU driver Windows nodes get.
    """
    GRID = "GRID"
    """
    For virtualised graphics.
    """
    CUDA = "CUDA"
    """
    For computation.
    """


class Expander(str, Enum):
    """
    How the autoscaler picks the node group to grow.
    """
    LEAST_WASTE = "least-waste"
    """
    The one that leaves the fewest resources idle.
    """
    MOST_PODS = "most-pods"
    """
    The one that places the most waiting pods.
    """
    PRIORITY = "priority"
    """
    The one that you ranked first.
    """
    RANDOM = "random"
    """
    Any of them.
    """


class ExtendedLocationTypes(str, Enum):
    """
    Kinds of site outside an Azure region.
    """
    EDGE_ZONE = "EdgeZone"


class GPUInstanceProfile(str, Enum):
    """
    The size of each slice of a partitioned GPU.
    """
    MIG1G = "MIG1g"
    MIG2G = "MIG2g"
    MIG3G = "MIG3g"
    MIG4G = "MIG4g"
    MIG7G = "MIG7g"


class IpFamily(str, Enum):
    """
    A version of the Internet Protocol.
    """
    I_PV4 = "IPv4"
    I_PV6 = "IPv6"


class IpvsScheduler(str, Enum):
    """
    How IPVS spreads connections over backends.
    """
    ROUND_ROBIN = "RoundRobin"
    LEAST_CONNECTION = "LeastConnection"


class IstioIngressGatewayMode(str, Enum):
    """
    Whether an Istio gateway has a public or a private address.
    """
    EXTERNAL = "External"
    INTERNAL = "Internal"


class KeyVaultNetworkAccessTypes(str, Enum):
    """
    Whether a key vault is reached over the internet or a private link.
    """
    PUBLIC = "Public"
    PRIVATE = "Private"


class KubeletDiskType(str, Enum):
    """
    The disk that holds container data and scratch volumes.
    """
    OS = "OS"
    TEMPORARY = "Temporary"


class KubernetesSupportPlan(str, Enum):
    """
    How long a Kubernetes version keeps getting fixes.
    """
    KUBERNETES_OFFICIAL = "KubernetesOfficial"
    """
    As long as the Kubernetes project maintains it.
    """
    AKS_LONG_TERM_SUPPORT = "AKSLongTermSupport"
    """
    Longer, with fixes from AKS.
    """


class Level(str, Enum):
    """
    How strictly deployment safeguards act.
    """
    OFF = "Off"
    WARNING = "Warning"
    ENFORCEMENT = "Enforcement"


class LicenseType(str, Enum):
    """
    Whether Windows nodes use a licence that you already own.
    """
    NONE = "None"
    WINDOWS_SERVER = "Windows_Server"


class LoadBalancerSku(str, Enum):
    """
    The grade of a cluster's load balancer.
    """
    STANDARD = "standard"
    BASIC = "basic"


class ManagedClusterSKUName(str, Enum):
    """
    Whether you or AKS make most of a cluster's settings.
    """
    BASE = "Base"
    AUTOMATIC = "Automatic"


class ManagedClusterSKUTier(str, Enum):
    """
    The price level of the control plane.
    """
    PREMIUM = "Premium"
    STANDARD = "Standard"
    FREE = "Free"


class Mode(str, Enum):
    """
    The mechanism by which kube-proxy routes services.
    """
    IPTABLES = "IPTABLES"
    IPVS = "IPVS"


class NetworkDataplane(str, Enum):
    """
    What forwards packets between pods.
    """
    AZURE = "azure"
    CILIUM = "cilium"


class NetworkMode(str, Enum):
    """
    Whether Azure CNI links a node's pods by routes or by a bridge.
    """
    TRANSPARENT = "transparent"
    BRIDGE = "bridge"


class NetworkPlugin(str, Enum):
    """
    What gives pods their network. With none, you install your own.
    """
    AZURE = "azure"
    KUBENET = "kubenet"
    NONE = "none"


class NetworkPluginMode(str, Enum):
    """
    Puts pods on an address range apart from the nodes' subnet.
    """
    OVERLAY = "overlay"


class NetworkPolicy(str, Enum):
    """
    The engine that applies network policies, if any.
    """
    NONE = "none"
    CALICO = "calico"
    AZURE = "azure"
    CILIUM = "cilium"


class NginxIngressControllerType(str, Enum):
    """
    How the built-in NGINX controller is exposed, if it exists.
    """
    ANNOTATION_CONTROLLED = "AnnotationControlled"
    EXTERNAL = "External"
    INTERNAL = "Internal"
    NONE = "None"


class NodeOSUpgradeChannel(str, Enum):
    """
    How nodes receive operating system fixes.
    """
    NONE = "None"
    UNMANAGED = "Unmanaged"
    SECURITY_PATCH = "SecurityPatch"
    NODE_IMAGE = "NodeImage"


class NodeProvisioningMode(str, Enum):
    """
    Who adds nodes: you, or AKS on demand.
    """
    MANUAL = "Manual"
    AUTO = "Auto"


class OSDiskType(str, Enum):
    """
    Where a node's system disk is kept.
    """
    MANAGED = "Managed"
    """
    In Azure storage, outliving the host.
    """
    EPHEMERAL = "Ephemeral"
    """
    On the host itself.
    """


class OSSKU(str, Enum):
    """
    The distribution and release that nodes boot.
    """
    UBUNTU = "Ubuntu"
    MARINER = "Mariner"
    """
    An earlier name of AzureLinux.
    """
    AZURE_LINUX = "AzureLinux"
    CBL_MARINER = "CBLMariner"
    """
    An earlier name of AzureLinux.
    """
    WINDOWS2019 = "Windows2019"
    WINDOWS2022 = "Windows2022"
    WINDOWS_ANNUAL = "WindowsAnnual"


class OSType(str, Enum):
    """
    The family of a node's operating system.
    """
    LINUX = "Linux"
    WINDOWS = "Windows"


class Operator(str, Enum):
    """
    How a label selector tests a key.
    """
    IN_ = "In"
    NOT_IN = "NotIn"
    EXISTS = "Exists"
    DOES_NOT_EXIST = "DoesNotExist"


class OutboundType(str, Enum):
    """
    The route that traffic takes out of a cluster. Fixed at creation.
    """
    LOAD_BALANCER = "loadBalancer"
    USER_DEFINED_ROUTING = "userDefinedRouting"
    MANAGED_NAT_GATEWAY = "managedNATGateway"
    USER_ASSIGNED_NAT_GATEWAY = "userAssignedNATGateway"
    NONE = "none"


class PodIPAllocationMode(str, Enum):
    """
    Whether pod addresses are handed out singly or in blocks.
    """
    DYNAMIC_INDIVIDUAL = "DynamicIndividual"
    STATIC_BLOCK = "StaticBlock"


class PodLinkLocalAccess(str, Enum):
    """
    Whether pods may reach the instance metadata service.
    """
    IMDS = "IMDS"
    NONE = "None"


class Protocol(str, Enum):
    """
    A port's transport.
    """
    TCP = "TCP"
    UDP = "UDP"


class PublicNetworkAccess(str, Enum):
    """
    Whether a cluster can be reached from the internet.
    """
    ENABLED = "Enabled"
    DISABLED = "Disabled"
    SECURED_BY_PERIMETER = "SecuredByPerimeter"


class ResourceIdentityType(str, Enum):
    """
    Which kind of managed identity a cluster acts as.
    """
    SYSTEM_ASSIGNED = "SystemAssigned"
    USER_ASSIGNED = "UserAssigned"
    NONE = "None"


class RestrictionLevel(str, Enum):
    """
    Whether users may alter the resource group of the nodes.
    """
    UNRESTRICTED = "Unrestricted"
    READ_ONLY = "ReadOnly"


class ScaleDownMode(str, Enum):
    """
    What becomes of a machine when its pool shrinks.
    """
    DELETE = "Delete"
    DEALLOCATE = "Deallocate"


class ScaleSetEvictionPolicy(str, Enum):
    """
    What becomes of a spot machine that Azure takes back.
    """
    DELETE = "Delete"
    DEALLOCATE = "Deallocate"


class ScaleSetPriority(str, Enum):
    """
    Whether machines are cheap and evictable, or ordinary.
    """
    SPOT = "Spot"
    REGULAR = "Regular"


class SeccompDefault(str, Enum):
    """
    The system call filter for pods that choose none.
    """
    UNCONFINED = "Unconfined"
    RUNTIME_DEFAULT = "RuntimeDefault"


class ServiceMeshMode(str, Enum):
    """
    Which service mesh runs, if any.
    """
    ISTIO = "Istio"
    DISABLED = "Disabled"


class SnapshotType(str, Enum):
    """
    What a snapshot captures.
    """
    NODE_POOL = "NodePool"
    MANAGED_CLUSTER = "ManagedCluster"


class Type(str, Enum):
    """
    Which week of the month a maintenance window falls in.
    """
    FIRST = "First"
    SECOND = "Second"
    THIRD = "Third"
    FOURTH = "Fourth"
    LAST = "Last"


class UndrainableNodeBehavior(str, Enum):
    """
    What an upgrade does with a node that it cannot empty.
    """
    CORDON = "Cordon"
    SCHEDULE = "Schedule"


class UpgradeChannel(str, Enum):
    """
    Which releases a cluster moves to by itself.
    """
    RAPID = "rapid"
    """
    The newest minor version.
    """
    STABLE = "stable"
    """
    The minor version before the newest.
    """
    PATCH = "patch"
    """
    Fixes to its present minor version.
    """
    NODE_IMAGE = "node-image"
    """
    New node images only.
    """
    NONE = "none"
    """
    It stays as it is.
    """


class WeekDay(str, Enum):
    """
    A day on which maintenance can run.
    """
    SUNDAY = "Sunday"
    MONDAY = "Monday"
    TUESDAY = "Tuesday"
    WEDNESDAY = "Wednesday"
    THURSDAY = "Thursday"
    FRIDAY = "Friday"
    SATURDAY = "Saturday"


class WorkloadRuntime(str, Enum):
    """
    What a node runs: containers, WebAssembly or pods in their own VMs.
    """
    OCI_CONTAINER = "OCIContainer"
    WASM_WASI = "WasmWasi"
    KATA_MSHV_VM_ISOLATION = "KataMshvVmIsolation"
