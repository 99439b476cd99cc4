# coding=utf-8
# A sample in the form of a generated Pulumi SDK. See schemas/README.md.

import pulumi
from typing import Optional, Union
from ._enums import *

__all__ = [
    'BlobStorageClassTypePropertiesArgs',
    'NativeStorageClassTypePropertiesArgs',
    'NfsStorageClassTypePropertiesArgs',
    'RwxStorageClassTypePropertiesArgs',
    'SmbStorageClassTypePropertiesArgs',
]


@pulumi.input_type
class BlobStorageClassTypePropertiesArgs:
    def __init__(__self__, *,
                 azure_storage_account_key: pulumi.Input[str],
                 azure_storage_account_name: pulumi.Input[str],
                 type: pulumi.Input[str]):
        """
        Volumes kept in Azure Blob Storage.
        """
        pulumi.set(__self__, "azure_storage_account_key", azure_storage_account_key)
        pulumi.set(__self__, "azure_storage_account_name", azure_storage_account_name)
        pulumi.set(__self__, "type", 'Blob')

    @property
    @pulumi.getter(name="azureStorageAccountKey")
    def azure_storage_account_key(self) -> pulumi.Input[str]:
        """
        The secret that opens the account.
        """
        return pulumi.get(self, "azure_storage_account_key")

    @property
    @pulumi.getter(name="azureStorageAccountName")
    def azure_storage_account_name(self) -> pulumi.Input[str]:
        """
        The account that holds the blobs.
        """
        return pulumi.get(self, "azure_storage_account_name")

    @property
    @pulumi.getter
    def type(self) -> pulumi.Input[str]:
        """
        Tells this kind of storage class from the others.
        """
        return pulumi.get(self, "type")


@pulumi.input_type
class NativeStorageClassTypePropertiesArgs:
    def __init__(__self__, *,
                 type: pulumi.Input[str]):
        """
        Volumes from the cluster's own storage.
        """
        pulumi.set(__self__, "type", 'Native')

    @property
    @pulumi.getter
    def type(self) -> pulumi.Input[str]:
        """
        Tells this kind of storage class from the others.
        """
        return pulumi.get(self, "type")


@pulumi.input_type
class NfsStorageClassTypePropertiesArgs:
    def __init__(__self__, *,
                 server: pulumi.Input[str],
                 share: pulumi.Input[str],
                 type: pulumi.Input[str],
                 mount_permissions: Optional[pulumi.Input[str]] = None,
                 on_delete: Optional[pulumi.Input[Union[str, 'NfsDirectoryActionOnVolumeDeletion']]] = None,
                 sub_dir: Optional[pulumi.Input[str]] = None):
        """
        Volumes on an NFS export.
        """
        pulumi.set(__self__, "server", server)
        pulumi.set(__self__, "share", share)
        pulumi.set(__self__, "type", 'NFS')
        if mount_permissions is not None:
            pulumi.set(__self__, "mount_permissions", mount_permissions)
        if on_delete is not None:
            pulumi.set(__self__, "on_delete", on_delete)
        if sub_dir is not None:
            pulumi.set(__self__, "sub_dir", sub_dir)

    @property
    @pulumi.getter
    def server(self) -> pulumi.Input[str]:
        """
        The host of the export.
        """
        return pulumi.get(self, "server")

    @property
    @pulumi.getter
    def share(self) -> pulumi.Input[str]:
        """
        The exported path.
        """
        return pulumi.get(self, "share")

    @property
    @pulumi.getter
    def type(self) -> pulumi.Input[str]:
        """
        Tells this kind of storage class from the others.
        """
        return pulumi.get(self, "type")

    @property
    @pulumi.getter(name="mountPermissions")
    def mount_permissions(self) -> Optional[pulumi.Input[str]]:
        """
        A file mode to give the mount. Zero leaves it alone.
        """
        return pulumi.get(self, "mount_permissions")

    @property
    @pulumi.getter(name="onDelete")
    def on_delete(self) -> Optional[pulumi.Input[Union[str, 'NfsDirectoryActionOnVolumeDeletion']]]:
        """
        What becomes of the directory once its volume is gone.
        """
        return pulumi.get(self, "on_delete")

    @property
    @pulumi.getter(name="subDir")
    def sub_dir(self) -> Optional[pulumi.Input[str]]:
        """
        A folder within the export, made if absent.
        """
        return pulumi.get(self, "sub_dir")


@pulumi.input_type
class RwxStorageClassTypePropertiesArgs:
    def __init__(__self__, *,
                 backing_storage_class_name: pulumi.Input[str],
                 type: pulumi.Input[str]):
        """
        Volumes that many nodes can write, built on another class.
        """
        pulumi.set(__self__, "backing_storage_class_name", backing_storage_class_name)
        pulumi.set(__self__, "type", 'RWX')

    @property
    @pulumi.getter(name="backingStorageClassName")
    def backing_storage_class_name(self) -> pulumi.Input[str]:
        """
        The class that supplies the disks.
        """
        return pulumi.get(self, "backing_storage_class_name")

    @property
    @pulumi.getter
    def type(self) -> pulumi.Input[str]:
        """
        Tells this kind of storage class from the others.
        """
        return pulumi.get(self, "type")


@pulumi.input_type
class SmbStorageClassTypePropertiesArgs:
    def __init__(__self__, *,
                 source: pulumi.Input[str],
                 type: pulumi.Input[str],
                 domain: Optional[pulumi.Input[str]] = None,
                 password: Optional[pulumi.Input[str]] = None,
                 sub_dir: Optional[pulumi.Input[str]] = None,
                 username: Optional[pulumi.Input[str]] = None):
        """
        Volumes on an SMB share.
        """
        pulumi.set(__self__, "source", source)
        pulumi.set(__self__, "type", 'SMB')
        if domain is not None:
            pulumi.set(__self__, "domain", domain)
        if password is not None:
            pulumi.set(__self__, "password", password)
        if sub_dir is not None:
            pulumi.set(__self__, "sub_dir", sub_dir)
        if username is not None:
            pulumi.set(__self__, "username", username)

    @property
    @pulumi.getter
    def source(self) -> pulumi.Input[str]:
        """
        The address of the share.
        """
        return pulumi.get(self, "source")

    @property
    @pulumi.getter
    def type(self) -> pulumi.Input[str]:
        """
        Tells this kind of storage class from the others.
        """
        return pulumi.get(self, "type")

    @property
    @pulumi.getter
    def domain(self) -> Optional[pulumi.Input[str]]:
        """
        The domain to log in to.
        """
        return pulumi.get(self, "domain")

    @property
    @pulumi.getter
    def password(self) -> Optional[pulumi.Input[str]]:
        """
        The secret to log in with.
        """
        return pulumi.get(self, "password")

    @property
    @pulumi.getter(name="subDir")
    def sub_dir(self) -> Optional[pulumi.Input[str]]:
        """
        A folder within the export, made if absent.
        """
        return pulumi.get(self, "sub_dir")

    @property
    @pulumi.getter
    def username(self) -> Optional[pulumi.Input[str]]:
        """
        The account to log in as.
        """
        return pulumi.get(self, "username")
