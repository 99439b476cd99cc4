import { type Guard } from "../../../runtime/guard.js";
import { type NfsDirectoryActionOnVolumeDeletion } from "./enums.js";
/** Volumes kept in Azure Blob Storage. */
export interface BlobStorageClassTypePropertiesArgs {
	/** The secret that opens the account. */
	azureStorageAccountKey: string;
	/** The account that holds the blobs. */
	azureStorageAccountName: string;
	/** Tells this kind of storage class from the others. */
	type: "Blob";
}
export declare const isBlobStorageClassTypePropertiesArgs: Guard<BlobStorageClassTypePropertiesArgs>;
/** Volumes from the cluster's own storage. */
export interface NativeStorageClassTypePropertiesArgs {
	/** Tells this kind of storage class from the others. */
	type: "Native";
}
export declare const isNativeStorageClassTypePropertiesArgs: Guard<NativeStorageClassTypePropertiesArgs>;
/** Volumes on an NFS export. */
export interface NfsStorageClassTypePropertiesArgs {
	/** A file mode to give the mount. Zero leaves it alone. */
	mountPermissions?: string;
	/** What becomes of the directory once its volume is gone. */
	onDelete?: NfsDirectoryActionOnVolumeDeletion | (string & {});
	/** The host of the export. */
	server: string;
	/** The exported path. */
	share: string;
	/** A folder within the export, made if absent. */
	subDir?: string;
	/** Tells this kind of storage class from the others. */
	type: "NFS";
}
export declare const isNfsStorageClassTypePropertiesArgs: Guard<NfsStorageClassTypePropertiesArgs>;
/** Volumes that many nodes can write, built on another class. */
export interface RwxStorageClassTypePropertiesArgs {
	/** The class that supplies the disks. */
	backingStorageClassName: string;
	/** Tells this kind of storage class from the others. */
	type: "RWX";
}
export declare const isRwxStorageClassTypePropertiesArgs: Guard<RwxStorageClassTypePropertiesArgs>;
/** Volumes on an SMB share. */
export interface SmbStorageClassTypePropertiesArgs {
	/** The domain to log in to. */
	domain?: string;
	/** The secret to log in with. */
	password?: string;
	/** The address of the share. */
	source: string;
	/** A folder within the export, made if absent. */
	subDir?: string;
	/** Tells this kind of storage class from the others. */
	type: "SMB";
	/** The account to log in as. */
	username?: string;
}
export declare const isSmbStorageClassTypePropertiesArgs: Guard<SmbStorageClassTypePropertiesArgs>;
