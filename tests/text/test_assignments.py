"""Values that only their name shows to be secret, and code that merely looks like them."""

import random
import re
from string import ascii_letters, ascii_uppercase, digits

import pytest

from outcome_contract._text.secrets import mask, mask_all


@pytest.mark.parametrize(
    ("given", "masked"),
    [
        ("DB_PASSWORD=supersecret", "DB_PASSWORD=[secret: password]"),
        ("export API_KEY='made-up-value'; run", "export API_KEY='[secret: key]'; run"),
        ("run --password=hunter2hunter2 now", "run --password=[secret: password] now"),
        ("/x?access_token=abc123def456&page=2", "/x?access_token=[secret: token]&page=2"),
        ('client_secret = "made-up-value"', 'client_secret = "[secret: secret]"'),
        ('PASSWORD="correct horse battery"', 'PASSWORD="[secret: password]"'),
        ("password: hunter2hunter", "password: [secret: password]"),
        ("DB_PASSWORD=pä$$w(rd!#9 é", "DB_PASSWORD=[secret: password] é"),
        (r'{"cmd":"TOKEN=\"made-up-value\"\nls"}', r'{"cmd":"TOKEN=\"[secret: token]\"\nls"}'),
        (r'{"cmd":"A_TOKEN=made-up-value\nls"}', r'{"cmd":"A_TOKEN=[secret: token]\nls"}'),
        ("db_password=CorrectHorse", "db_password=[secret: password]"),
        ("password: CorrectHorseBattery\n", "password: [secret: password]\n"),
        ("  DB_PASSWORD: supersecret", "  DB_PASSWORD: [secret: password]"),
        ("DB_PASS=Pass[word]99x", "DB_PASS=[secret: password]"),
        ("API_TOKEN=abcdef.ghijkl", "API_TOKEN=[secret: token]"),
        ("JWT_SECRET=SUPER_SECRET_123", "JWT_SECRET=[secret: secret]"),
        ("API_SECRET='correct horse'", "API_SECRET='[secret: secret]'"),
        ("SECRET_KEY='made-up-a(b)c{d}e$(%f'", "SECRET_KEY='[secret: key]'"),
        ("db --password=MadeUpValue", "db --password=[secret: password]"),
        ("db --db-password made-up-4 x", "db --db-password [secret: password] x"),
        ("User=sa;Password=MadeUpValue!;", "User=sa;Password=[secret: password];"),
        ("?a_token=1&b_token=made-up-value", "?a_token=1&b_token=[secret: token]"),
        (f"MAPS_KEY={'3f9a1c7e' * 4}", "MAPS_KEY=[secret: key]"),
        ("apiKey: `made-up-value`", "apiKey: `[secret: key]`"),
        ("'password' => 'made-up-value'", "'password' => '[secret: password]'"),
        ('token: str = "made-up-value"', 'token: str = "[secret: token]"'),
        ('env["API_TOKEN"] = "made-up-value"', 'env["API_TOKEN"] = "[secret: token]"'),
        ("<password>madeupvalue</password>", "<password>[secret: password]</password>"),
        (r"\\\"token\\\":\\\"made-up-value\\\"", r"\\\"token\\\":\\\"[secret: token]\\\""),
        ("\ud800 API_TOKEN=made-up-value.", "\ud800 API_TOKEN=[secret: token]."),
    ],
)
def test_a_literal_given_to_a_secret_name_is_masked_once(given, masked):
    assert mask_all([given]) == ([masked], 1)
    assert mask_all([masked]) == ([masked], 0)


@pytest.mark.parametrize(
    "marked",
    [
        "DB_PASSWORD=«<Xk9#mQ2vLp»",
        "DB_PASSWORD=«ab,c=9Xk2mQ7z»",
        "DB_PASSWORD=«made-up-value»,DB_USER=shop",
        "DB_PASSWORD=«Xk9\\nQ2vLp77z»",
        "DB_PASSWORD=«Xk9mQ2(vLp»",
        "DB_PASSWORD=«]u]FZvH;)Jx>%Q-cj»",
        "DB_PASSWORD=«Xk9'mQ2vLpzz»",
        "DB_PASSWORD=«=Xk9mQ2vLp»",
        "DB_PASSWORD=«Xk9mQ2v.»",
        "DB_PASSWORD=«Summer<2024>»",
        "SECRET_KEY=«made-up-a(b)c=d&e=f+g»",
        "MYSQL_PWD=«madeupvalue»",
        "Server=x;Pwd=«madeupvalue»;",
        "Use DB_PASSWORD=«madeupvalue», then restart.",
        "(set API_TOKEN=«madeupvalue»)",
        "API_TOKEN ?= «Xk9mQ2vLp8Zt»",
        "spring.datasource.password=«made_up_value»",
        "password=«MySecretPassword»",
        "password = «correcthorsebattery»",
        'password = b"«made-up-value»"',
        'password = "«[Xk9]mQ2vLp8»"',
        "password: «changeme»",
        "password: «correct-horse-battery»",
        "secret: «Summer2024»",
        "secret_key: «made-up#value»",
        "token = «xYzAbCdEfGhIjKlMnOpQ»",
        "x-auth-token: «abcdefghijklmnop»",
    ],
)
def test_an_odd_value_is_masked_whole(marked):
    before, _, after = re.split("[«»]", marked)
    masked = mask(re.sub("[«»]", "", marked))
    assert re.fullmatch(rf"{re.escape(before)}\[secret: [\w-]+\]{re.escape(after)}", masked)
    assert mask(masked) == masked


@pytest.mark.parametrize("form", ["api_key = {}", "client_secret={}", "password: {}"])
@pytest.mark.parametrize(
    "alphabet",
    [
        ascii_letters,
        ascii_letters + digits + "-_",
        ascii_uppercase + "234567",
        ascii_letters + digits + "!@#$%^&*()",
    ],
)
def test_generated_values_without_quotes_are_seldom_taken_for_code(form, alphabet):
    rng = random.Random(0)
    values = ["".join(rng.choices(alphabet, k=24)) for _ in range(300)]
    masked, _ = mask_all([form.format(value) for value in values])
    missed = [value for value, text in zip(values, masked, strict=True) if value in text]
    assert len(missed) <= 0.03 * len(values)


@pytest.mark.parametrize(
    "code",
    [
        "commit 735b0a2ea86a4e6b2f8a992c1d3e4f5a6b7c8d9e, id 019e569f-b434-7393-9f8b-317515784d62",
        "sha512-z4PhNX7vuL3xVChQ1m2AB9Yg5AULVxXcg/SpIdNs6c5H0NE8XYXysP+DGNKHfuwvY7kxvUdBeoGlODJ6+S==",
        "toolu_01FUU3kHfh1aksNtQQSYSuse msg_01UmJpQjrrr3Qb1g3TdSKBfd",
        "token = self.access_token",
        "token = next_token",
        "token = base64Token",
        "Client(api_key=settings_api_key, password=password)",
        "password = get_password(user)",
        'API_KEY=os.environ["API_KEY"]',
        "API_KEY=$OPENAI_API_KEY",
        'TOKEN="${GITHUB_TOKEN}"',
        "TOKEN=$(cat /run/token)",
        "token: ${{ secrets.GITHUB_TOKEN }}",
        "API_KEY=<your-key-here>",
        "const apiKey = process.env.OPENAI_KEY;",
        "MAX_TOKEN=123456789",
        "max_tokens=abcdefghijk",
        "PASSWORD=short",
        'cache_key = "user-profile-v1"',
        f"BUILD_CACHE_KEY={'3f9a1c7e' * 4}",
        "primary_key=customer_id",
        "token: CancellationToken",
        "token: Optional[str] = None",
        'if token == "semicolon":',
        'password: "Password must have 8 characters"',
        "token => token.trimStart",
        "private_key: ~/.ssh/id_rsa",
        "const token = tokenizer2;",
        "token = utf8String2Token",
        "token=i18n.t9n",
        "secret: process.env.S3_B2B_SECRET",
        "dict(API_TOKEN=settings.API_TOKEN, DB_PASSWORD=password)",
        "API_TOKEN: z.string().min(1),",
        "password: PasswordField",
        "first_pass=candidates",
        'connect(password="", database="shop")',
        'token = "".join(name.split("."))',
        "WILDCARD_TOKEN: LiteralStar = star",
        "{ACCESS_TOKEN: token_struct}",
        "--token TOKEN_FILE, or --password prompts for one",
        "token = base64url2bytes",
        "token = sha256digest",
        "token = tokenizer2",
        "token = nextQuotedJsonValue",
        "api_key = DEFAULT_API_KEY",
        "secret = parseXMLHttpResponse",
        "token = tokens[index%len(tokens)]",
        "privateKey := make([]byte, 32)",
        "var privateKey = &PrivateKey{",
        "if eligible(format_token=inferred):",
        'pad_token = "<|endoftext|>"',
        "password = bytes2str",
        "const password = input2value",
        "token := lexer2next",
        "self.token = candidate1",
        "f(token=base64url2bytes, x=1)",
        "api_key=api_key_v2",
        "server.PrivateKey = testRSA2048PrivateKey",
        "token = count*2+offset",
        "token: OAuth2Token",
        "password: required",
        "error: password: incorrect",
        "Unexpected token: identifier",
        "secret: my-app-tls",
        "PASSWORD=$dbPassword2",
        "TOKEN=$env:GH_TOKEN",
        "PASSWORD=%DB_PASSWORD%",
        "PASSWORD=`cat /run/password`",
        "PASSWORD=[REDACTED]",
        "PWD=/srv/Shop2/build",
        "?token=abc&next=somewhere",
        "name:password:gid:members",
        "{password:p,level:strongest}",
    ],
)
def test_ids_hashes_and_code_are_left_alone(code):
    assert mask(code) == code
