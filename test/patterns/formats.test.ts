import { expect, test } from "vitest";
import { formatNamed } from "../../generator/patterns/formats.js";

const UUID = "123e4567-e89b-42d3-a456-426614174000";

const formats = [
  {
    given: "date-time",
    good: ["2024-02-29T23:59:59Z", "2024-01-01t00:00:00x5z", "2024-01-01T00:00:00+99:99Tab"],
    bad: [
      "2023-02-29T00:00:00Z",
      "2024-01-01 00:00:00Z",
      "2024-01-01T00:00:60Z",
      "2024-01-01T00:00:00",
    ],
  },
  {
    given: "date",
    good: ["0000-02-29", "2024-12-31"],
    bad: ["2024-04-31", "2024-1-5", "2024-01-01\n"],
  },
  {
    given: "duration",
    good: ["0", "-1h30m", "1.h", "3 Weeks", "3hourly", "in 3s or so", "P3D"],
    bad: ["3", "3y", "3hx", "s"],
  },
  { given: "byte", good: ["YWJj", "YQ=="], bad: ["YQ", "Y===", "YW-_", "YWJj\n"] },
  { given: "uuid", good: [UUID, UUID.toUpperCase().replaceAll("-", "")], bad: [`{${UUID}}`] },
  { given: "uuid3", good: [UUID.replace("-4", "-3")], bad: [UUID] },
  { given: "uuid4", good: [UUID], bad: [UUID.replace("-a", "-c")] },
  { given: "uuid5", good: [UUID.replace("-4", "-5")], bad: [UUID] },
  {
    given: "ipv4",
    good: ["192.0.2.01", "::ffff:192.0.2.1"],
    bad: ["::1", "1.2.3", "1.2.3.256", "1.2.3.4."],
  },
  {
    given: "ipv6",
    good: ["::", "1:2:3:4:5:6:7::", "1:2:3:4:5:6:1.2.3.4"],
    bad: ["1.2.3.4", "1::2::3", "1:2:3:4::5:6:7:8", "::00001", "fe80::1%eth0", "::1.2.3.04"],
  },
  {
    given: "cidr",
    good: ["192.0.2.7/024", "::1/128"],
    bad: ["192.0.2.0", "192.0.2.0/33", "::/129"],
  },
  {
    given: "mac",
    good: ["00:11:22:33:44:55", "0011.2233.4455"],
    bad: ["00:11-22:33:44:55", "00:11"],
  },
  {
    given: "hostname",
    good: ["a-foo", "foo-bar.example.com", "😀.é.com"],
    bad: ["foo-bar", "a.b", "a.c0m", "a.com.", "*.a.com", "\ud800", `${"é".repeat(32)}.com`],
  },
  {
    given: "email",
    good: ["a@b", " A (c) <a.b@c> ", '"a b"@c (d (e))', "team: a@b;", "a@[192.0.2.1]"],
    bad: ["a..b@c", "a@b, c@d", "a@b (c", "a", '""@b', "a@[b]", "=?koi8?q?a?= <a@b>"],
  },
  {
    given: "uri",
    good: ["a:", "*", "/a b?%z", "https://u:p@[::1]:80/é"],
    bad: ["a/b", "http://a#f", "http://a b", "http://a:b", "/%z", "/a\n", "http://[a]"],
  },
  { given: "bsonobjectid", good: ["a".repeat(24)], bad: ["a".repeat(23)] },
  {
    given: "isbn",
    good: ["0-9752298-0-X", "978 0306406157"],
    bad: ["097522980x", "9780306406158"],
  },
  { given: "creditcard", good: ["4111 1111 1111 1111"], bad: ["4111111111111112", "0".repeat(16)] },
  { given: "ssn", good: ["123-45 6789"], bad: ["123456789"] },
  { given: "hexcolor", good: ["#fff", "A0B1C2"], bad: ["#ffff"] },
  {
    given: "rgbcolor",
    good: ["rgb( 0,10 , 255)"],
    bad: ["rgb(0,0,256)", "rgb(0,0,00)", "rgb(0,0,0,"],
  },
];

test.each(formats)("$given", ({ given, good, bad }) => {
  expect([...good, ...bad, ""].filter(formatNamed(given).test)).toEqual(good);
});

test("no format hangs or overflows the stack on long text", () => {
  for (const unit of ["0", "1s", "a", "a.", "a ", ":", "(", "a:", '"', "[", "%"]) {
    const long = unit.repeat(200_000);
    for (const text of [`${long}\n!`, `a://${long}`, `a@b${long}<`]) {
      for (const { given } of formats) expect(formatNamed(given).test(text)).toBeTypeOf("boolean");
    }
  }
});

test.each([
  { given: "datetime", want: "dateTime" },
  { given: "ip-v4", want: "ipv4" },
  { given: "Date", want: undefined },
  { given: "url", want: undefined },
  { given: "password", want: undefined },
  { given: "go_duration", want: undefined },
  { given: "constructor", want: undefined },
])("$given names $want", ({ given, want }) => expect(formatNamed(given)?.exportName).toBe(want));
