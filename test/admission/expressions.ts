// What a rule gives on the API server. Each line is one expression.
const lines = (text: TemplateStringsArray) => text.raw[0]!.trim().split("\n");

export const TRUE = lines`
1 + 2 * 3 == 7 && 7 / 2 == 3 && -7 / 2 == -3 && -7 % 3 == -1
-9223372036854775808 < 0 && 0x10 == 16 && .5 + 1e1 == 10.5
2u * 3u == 6u && 1 < 1.5 && 2u > 1 && dyn(1) == 1.0 && dyn(1u) == 1
1.0 / 0.0 > 1e308 && double('NaN') != double('NaN')
true || 1 / 0 == 1
1 / 0 == 1 || true
!(1 / 0 == 1 && false)
[0, 1].exists(x, 1 / x == 1) && ![0, 2].all(x, 1 / x == 1)
[1, 2].exists_one(x, x > 1) && [1, 2].existsOne(i, x, i + x == 3)
[1, 2, 3].filter(x, x > 1).map(x, x * 2) == [4, 6] && [1, 2].map(x, x > 1, -x) == [-2]
[[1, 2], [3]].all(x, x.all(x, x > 0) && size(x) > 0)
[5, 6].transformList(i, x, i > 0, i + x) == [7] && [5].transformMap(i, x, x) == {0: 5}
{'a': 1}.transformMapEntry(k, v, {v: k}) == {1: 'a'} && {'a': 1}.all(k, k == 'a')
'a' in ['a'] && 'a' in {'a': 1} && !('toString' in {'a': 1}) && has([{'a': 1}][0].a)
[1] + [2] == [1, 2] && {'a': [1]} != {'a': [2]} && b'a' + b'b' == b'ab' && b'é'.size() == 2
r'\'.size() == 1 && '''a'b''' == "a'b" && '\x41\101\u0041' == 'AAA' && '[?,?' == '[\?,' + r'?'
1 == 1 // what's [?this
type(1) == int && type('') == string && type([1]) == list && type(null) == null_type
type(duration('1s')) == google.protobuf.Duration && type(type(1)) == type
int('+12') == 12 && int(-1.9) == -1 && uint('7') == 7u && double('1e2') == 100.0 && bool('t')
double('1_0') == 10.0 && double('-0x1.8p1') == -3.0 && isSemver('1.2.-a', true) && isURL('//a b')
string(1.5) == '1.5' && string(1e6) == '1e+06' && string(100000.0) == '100000' && string(1e-5) == '1e-05'
string(7u) == '7' && string(true) == 'true' && string(b'a') == 'a' && bytes('é').size() == 2
'😀'.size() == 1 && '😀' > '\uff5e' && '😀a'.indexOf('a') == 1 && '😀ab'.substring(1, 2) == 'a'
'abab'.indexOf('b', 2) == 3 && 'abab'.lastIndexOf('ab', 1) == 0 && 'ab'.lastIndexOf('') == 2
''.indexOf('a') == -1 && ''.lastIndexOf('a') == -1 && 'ab'.charAt(2) == ''
'ÉA'.lowerAscii() == 'Éa' && 'éa'.upperAscii() == 'éA' && ' \u00a0a b\n'.trim() == 'a b' && '\ufeff'.trim() != ''
'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'a😀'.split('') == ['a', '😀'] && ''.split(',') == [''] && 'a'.split(',', 0).size() == 0
'aaa'.replace('a', '$&', 2) == '$&$&a' && 'ab'.replace('', '-') == '-a-b-' && ['a', 'b'].join() == 'ab'
strings.quote('a"\n') == '"a\\"\\n"'
'%s %d %% %x %X %o %b'.format(['a', 1, 255, 'z', 8, 5]) == 'a 1 % ff 7A 10 101'
'%.2f %f'.format([1.005, 1234.5]) == '1.00 1,234.500000'
'%s %s %s'.format([['a'], {'k': 1.5}, duration('90s')]) == '["a"] {"k":1.500000} 90s'
'Ab'.matches('(?i)^aB$') && matches('a\r', '^a.$') && !'a\n'.matches('^a$') && !'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!'.matches('^(a+)+$')
'a12b3'.find('[0-9]+') == '12' && 'a'.find('b') == '' && 'aa'.find('(?U)a+') == 'a'
'a1b2c3'.findAll('[0-9]', 2) == ['1', '2'] && 'baab'.findAll('a*') == ['', 'aa', ''] && 'aab ab'.findAll('(a+)+b') == ['aab', 'ab']
{'a': 1}.?b.orValue(2) == 2 && {'a': {'b': 1}}.?a.b == optional.of(1) && ![1][?3].hasValue()
[?optional.of(1), ?optional.none(), 2] == [1, 2] && {?'a': optional.none(), 'b': 1} == {'b': 1} && 1 in [?(optional.of(1))]
optional.none().or(optional.of(1)).value() == 1 && optional.of(1).orValue(1 / 0) == 1
optional.of(1).optMap(x, x + 1) == optional.of(2) && !optional.of(1).optFlatMap(x, optional.none()).hasValue()
!optional.ofNonZeroValue('').hasValue() && has({'a': {'b': 1}}.?a.b) && !has({'a': {'b': 1}}.?c.b)
[1, 2].first() == optional.of(1) && [1, 2].last().value() == 2 && optional.unwrap([optional.of(1), optional.none()]) == [1]
[1, 1, 2].isSorted() && [1, 2].sum() == 3 && [0.5, 1.0].sum() == 1.5 && ['b', 'a'].min() == 'a' && [1, 3].max() == 3
[duration('1s'), duration('2s')].sum() == duration('3s') && [1, 2, 1].indexOf(1) == 0 && [1, 2, 1].lastIndexOf(1) == 2
sets.contains([1, 2], [2]) && sets.equivalent([1, 1], [1]) && !sets.intersects([1], [2])
duration('1h30m') == duration('1.5h') && duration('-1.5s').getSeconds() == -1 && duration('1.5s').getMilliseconds() == 1500
string(duration('1m0.5s')) == '60.5s' && string(duration('1ns')) == '0.000000001s' && int(duration('1s')) == 1000000000
timestamp('2030-01-31T12:00:00+01:00') == timestamp('2030-01-31T11:00:00Z') && int(timestamp('1970-01-01T00:01:00Z')) == 60
string(timestamp('2030-01-31T12:00:00.50-01:30') + duration('1h')) == '2030-01-31T13:00:00.5-01:30'
timestamp('2030-02-01T00:00:00Z') - timestamp('2030-01-31T00:00:00Z') == duration('24h')
[timestamp('2030-02-03T23:00:00Z')].all(t, t.getDayOfYear() == 33 && t.getDayOfMonth() == 2 && t.getDate('+02:00') == 4 && t.getDayOfWeek() == 0)
timestamp('2030-07-01T12:00:00Z').getHours('America/New_York') == 8 && timestamp('2030-07-01T12:00:00+02:00').getHours() == 10
quantity('1Ki') == quantity('1024') && quantity('1e3') == quantity('1k') && quantity('1.5Gi').isGreaterThan(quantity('1G'))
isQuantity('Mi') && isQuantity('+.5') && isQuantity('1E') && !isQuantity('') && !isQuantity('1K') && !isQuantity('1e') && !isQuantity('Ei')
quantity('1.5k').asInteger() == 1500 && !quantity('1000m').isInteger() && !quantity('1.5Gi').isInteger() && !quantity('10E').isInteger()
quantity('1').add(2).sub(quantity('500m')).asApproximateFloat() == 2.5 && sign(quantity('-1n')) == -1 && quantity('0.1n') == quantity('1n')
isURL('/a') && isURL('a:b') && !isURL('a/b') && !isURL('https://a b')
[url('HTTPS://u@[::1]:80/a b/%41?k=1&k=+2&j#f')].all(u, u.getScheme() == 'https' && u.getHost() == '[::1]:80' && u.getHostname() == '::1' && u.getPort() == '80')
url('https://a/a b/%41').getEscapedPath() == '/a%20b/A' && url('/%41').getEscapedPath() == '/%41' && url('a:b').getEscapedPath() == ''
url('/?k=1&k=+2&j&a;b=1&c=%z').getQuery() == {'k': ['1', ' 2'], 'j': ['']}
isIP('::1') && !isIP('1.2.3.04') && !isIP('::ffff:1.2.3.4') && !isIP('::ffff:102:304') && !isIP('fe80::1%eth0') && ip('::1.2.3.4').family() == 6
string(ip('2001:DB8:0:0:1:0:0:1')) == '2001:db8::1:0:0:1' && string(ip('1:0:0:2:0:0:0:0')) == '1:0:0:2::' && ip.isCanonical('1:0:2:3:4:5:6:7') && !ip.isCanonical('0::1')
ip('127.0.0.2').isLoopback() && ip('::').isUnspecified() && ip('ff12::1').isLinkLocalMulticast() && ip('169.254.0.1').isLinkLocalUnicast()
ip('10.0.0.1').isGlobalUnicast() && !ip('255.255.255.255').isGlobalUnicast() && !ip('ff05::1').isGlobalUnicast()
isCIDR('10.0.0.1/8') && !isCIDR('10.0.0.0/08') && !isCIDR('10.0.0.0/33') && string(cidr('10.1.2.3/8').masked()) == '10.0.0.0/8'
cidr('10.0.0.0/8').containsIP('10.9.9.9') && !cidr('::/0').containsIP(ip('10.0.0.1')) && !cidr('10.0.0.0/8').containsCIDR('10.0.0.0/7')
cidr('10.1.2.3/8').ip() == ip('10.1.2.3') && cidr('::/64').prefixLength() == 64
format.dns1123Label().validate('a.b').hasValue() && !format.dns1123LabelPrefix().validate('a-').hasValue() && format.dns1035Label().validate('1a').hasValue()
!format.named('qualifiedName').value().validate('a.b/C').hasValue() && !format.named('nope').hasValue() && format.uuid().validate('a').hasValue()
isSemver('1.2.3-a.1+b') && !isSemver('v1.2.3') && !isSemver('1.02.3') && !isSemver('1.2.3-01') && isSemver('v01.2', true) && !isSemver('1.2-a', true)
semver('1.0.0-a.2').isLessThan(semver('1.0.0-a.10')) && semver('1.0.0').isGreaterThan(semver('1.0.0-z')) && semver('1.0.0-a').compareTo(semver('1.0.0-a.1')) == -1
semver('1.2.3+a') == semver('1.2.3+b') && semver('v1', true).minor() == 0 && semver('1.2.3').patch() == 3
`;

export const FAILING = lines`
1 / 0 == 0
9223372036854775807 + 1 > 0
0u - 1u > 0u
[1][1] == 1
[1][-1] == 1
{'a': 1}.b == 1
[0, 1].all(x, 1 / x == 1)
[0, 1].exists_one(x, 1 / x == 1)
dyn('a') > 1
dyn(1) + 1.0 == 2.0
int(' ' + '1') == 1
int(1e19 + 0.0) > 0
'a'.substring(2) == ''
'ab'.substring(2, 1) == ''
'a'.matches('(?=' + 'a)')
duration('1' + 'd') > duration('1s')
timestamp('2030-02-' + '30T00:00:00Z') > timestamp(0)
optional.none().value() == 1
[1].filter(x, false).min() == 1
quantity('x') == quantity('1')
quantity('1500m').asInteger() == 1
url('a').getHost() == ''
url('//a b').getHost() == ''
ip('a').family() == 4
semver('1').major() == 1
`;

/** Servers from 1.35 on take these in a new CRD. */
export const TRUE_ON_NEWER_SERVERS = lines`
[2, 1, 2].distinct() == [2, 1] && [2, 1].sort() == [1, 2] && [1, 2].reverse() == [2, 1]
['bb', 'a'].sortBy(x, size(x)) == ['a', 'bb'] && [[1], [2]].flatten() == [1, 2]
lists.range(3) == [0, 1, 2] && [1, 2, 3].slice(1, 2) == [2]
`;
