# coding=utf-8
# A sample in the form of a generated Pulumi SDK. See schemas/README.md.

from enum import Enum

__all__ = [
    'AccessMode',
    'AdvertiseMode',
    'DataResilienceTier',
    'FailoverTier',
    'NfsDirectoryActionOnVolumeDeletion',
    'PerformanceTier',
    'SCType',
    'VolumeBindingMode',
    'VolumeExpansion',
]


class AccessMode(str, Enum):
    """
    How many nodes may mount a volume for writing.
    """
    READ_WRITE_ONCE = "ReadWriteOnce"
    """
    One node at a time.
    """
    READ_WRITE_MANY = "ReadWriteMany"
    """
    Several nodes together.
    """


class AdvertiseMode(str, Enum):
    """
    The protocol that announces a load balancer's addresses.
    """
    ARP = "ARP"
    BGP = "BGP"
    BOTH = "Both"


class DataResilienceTier(str, Enum):
    """
    Whether data survives the loss of one node.
    """
    NOT_DATA_RESILIENT = "NotDataResilient"
    DATA_RESILIENT = "DataResilient"


class FailoverTier(str, Enum):
    """
    How quickly storage recovers on another node.
    """
    NOT_AVAILABLE = "NotAvailable"
    SLOW = "Slow"
    FAST = "Fast"
    SUPER = "Super"


class NfsDirectoryActionOnVolumeDeletion(str, Enum):
    """
    What becomes of an NFS directory once its volume is gone.
    """
    DELETE = "Delete"
    """
    It is removed too.
    """
    RETAIN = "Retain"
    """
    It is kept.
    """


class PerformanceTier(str, Enum):
    """
    A storage class's grade of speed.
    """
    UNDEFINED = "Undefined"
    BASIC = "Basic"
    STANDARD = "Standard"
    PREMIUM = "Premium"
    ULTRA = "Ultra"


class SCType(str, Enum):
    """
    The technology behind a storage class.
    """
    NATIVE = "Native"
    RWX = "RWX"
    BLOB = "Blob"
    NFS = "NFS"
    SMB = "SMB"


class VolumeBindingMode(str, Enum):
    """
    When a claim gets its volume.
    """
    IMMEDIATE = "Immediate"
    """
    As soon as the claim exists.
    """
    WAIT_FOR_FIRST_CONSUMER = "WaitForFirstConsumer"
    """
    Once a pod uses the claim.
    """


class VolumeExpansion(str, Enum):
    """
    Whether a volume may grow later.
    """
    ALLOW = "Allow"
    DISALLOW = "Disallow"
