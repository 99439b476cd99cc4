# coding=utf-8
# A sample in the form of a generated Pulumi SDK. See schemas/README.md.

import builtins
import pulumi
from enum import Enum

__all__ = [
    'AccessEntryType',
    'AmiType',
    'AuthenticationMode',
    'ClusterNodePools',
    'OperatingSystem',
    'ResolveConflictsOnCreate',
    'ResolveConflictsOnUpdate',
]


@pulumi.type_token("eks:index:AccessEntryType")
class AccessEntryType(builtins.str, Enum):
    """
    The kind of principal that an access entry admits.
    """
    STANDARD = "STANDARD"
    """
    A user or role with policies of your choice.
    """
    FARGATE_LINUX = "FARGATE_LINUX"
    """
    The role of a Fargate profile.
    """
    EC2_LINUX = "EC2_LINUX"
    """
    The role of Linux nodes that you manage.
    """
    EC2_WINDOWS = "EC2_WINDOWS"
    """
    The role of Windows nodes that you manage.
    """
    EC2 = "EC2"
    """
    The role of instances that also take access policies.
    """


@pulumi.type_token("eks:index:AmiType")
class AmiType(builtins.str, Enum):
    """
    A family of Amazon's node images, by system and processor.
    """
    AL2_X86_64 = "AL2_x86_64"
    AL2_X86_64_GPU = "AL2_x86_64_GPU"
    AL2_ARM64 = "AL2_ARM_64"
    AL2023_X86_64_STANDARD = "AL2023_x86_64_STANDARD"
    AL2023_ARM64_STANDARD = "AL2023_ARM_64_STANDARD"
    AL2023_X86_64_NVIDIA = "AL2023_x86_64_NVIDIA"
    BOTTLEROCKET_ARM64 = "BOTTLEROCKET_ARM_64"
    BOTTLEROCKET_X86_64 = "BOTTLEROCKET_x86_64"
    BOTTLEROCKET_ARM64_NVIDIA = "BOTTLEROCKET_ARM_64_NVIDIA"
    BOTTLEROCKET_X86_64_NVIDIA = "BOTTLEROCKET_x86_64_NVIDIA"


@pulumi.type_token("eks:index:AuthenticationMode")
class AuthenticationMode(builtins.str, Enum):
    """
    Where a cluster looks up who may call it.
    """
    CONFIG_MAP = "CONFIG_MAP"
    """
    In the aws-auth ConfigMap.
    """
    API = "API"
    """
    In its access entries.
    """
    API_AND_CONFIG_MAP = "API_AND_CONFIG_MAP"
    """
    In both.
    """


@pulumi.type_token("eks:index:ClusterNodePools")
class ClusterNodePools(builtins.str, Enum):
    """
    The pools that Auto Mode can create for you.
    """
    SYSTEM = "system"
    GENERAL_PURPOSE = "general-purpose"


@pulumi.type_token("eks:index:OperatingSystem")
class OperatingSystem(builtins.str, Enum):
    """
    What a node group boots.
    """
    AL2 = "AL2"
    AL2023 = "AL2023"
    BOTTLEROCKET = "Bottlerocket"
    RECOMMENDED = "AL2023"


@pulumi.type_token("eks:index:ResolveConflictsOnCreate")
class ResolveConflictsOnCreate(builtins.str, Enum):
    """
    Whose settings win when EKS takes over an add-on that you installed.
    """
    NONE = "NONE"
    OVERWRITE = "OVERWRITE"


@pulumi.type_token("eks:index:ResolveConflictsOnUpdate")
class ResolveConflictsOnUpdate(builtins.str, Enum):
    """
    Whose settings win when EKS updates an add-on that you altered.
    """
    NONE = "NONE"
    OVERWRITE = "OVERWRITE"
    PRESERVE = "PRESERVE"
