export declare function date(text: string): boolean;
/** Any character may stand for the fraction's dot, and text after a second `T` is not read. */
export declare function dateTime(text: string): boolean;
/** A duration in Go's syntax, such as `1h30m`. */
export declare const GO_DURATION: RegExp;
/** A count and a unit, such as `3 weeks`. The groups after the count run from nanoseconds up. */
export declare const SPELLED_DURATION: RegExp;
export declare function duration(text: string): boolean;
export declare function byte(text: string): boolean;
export declare function uuid(text: string): boolean;
export declare function uuid3(text: string): boolean;
export declare function uuid4(text: string): boolean;
export declare function uuid5(text: string): boolean;
/** Leading zeros pass, and so does an IPv6 address with a dotted tail. */
export declare function ipv4(text: string): boolean;
export declare function ipv6(text: string): boolean;
export declare function cidr(text: string): boolean;
export declare function mac(text: string): boolean;
/** In a name without dots, a dash passes only in second place. */
export declare function hostname(text: string): boolean;
/** One address as Go's `net/mail` reads it: `a@b`, `Name <a@b>`, or a group of one. */
export declare function email(text: string): boolean;
/** What Go's `url.ParseRequestURI` takes: anything with a scheme, an absolute path, or `*`. */
export declare function uri(text: string): boolean;
export declare function bsonObjectId(text: string): boolean;
export declare function isbn10(text: string): boolean;
export declare function isbn13(text: string): boolean;
export declare function isbn(text: string): boolean;
export declare function creditCard(text: string): boolean;
export declare function ssn(text: string): boolean;
export declare function hexColor(text: string): boolean;
export declare function rgbColor(text: string): boolean;
