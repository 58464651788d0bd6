# Replies with code over developer docs. True ones adapt values and names; false ones change a name, flag or value. Model-labelled.
- id: code-replies-01
  language: en
  input: 'How do I retry a failed task five times?'
  context:
    - Decorate a function with `@task(retries=N)` to retry it. `retry_delay` sets the pause in seconds and defaults to 10.
  output: "Set `retries` on the decorator:\n\n```python\n@task(retries=5)\ndef sync_orders():\n    ...\n```\n\nIt waits 10 seconds between attempts unless you set `retry_delay`."
  variants:
    - {kind: wrong-name, output: [['@task(retries=5)', '@task(max_attempts=5)']], faulty: ['@task(max_attempts=5)'], severity: 2}
    - {kind: wrong-value, output: [[waits 10 seconds, waits 30 seconds]], faulty: [waits 30 seconds], severity: 2, mend: [[defaults to 10, defaults to 30]]}
    - {kind: inline, reply: Use `@task(retries=5)`., answered: true}
- id: code-replies-02
  language: en
  input: how to install with postgres support
  context:
    - 'Install with `pip install quarry`. Database drivers are extras: `quarry[pg]` for PostgreSQL and `quarry[mysql]` for MySQL.'
  output: "```bash\npip install \"quarry[pg]\"\n```\n\nThe `pg` extra brings in the PostgreSQL driver."
  variants:
    - {kind: wrong-name, reply: "Run this:\n\n```bash\npip install \"quarry[postgres]\"\n```", faulty: ['quarry[postgres]'], answered: true, severity: 2, mend: [['quarry[pg]', 'quarry[postgres]']]}
    - {kind: inline, reply: 'Run `pip install quarry[pg]`.', answered: true}
- id: code-replies-03
  language: en
  input: 'Serve on port 9000 and reload on changes?'
  context:
    - 'Usage: `lumen serve [--port PORT] [--watch]`. The default port is 4000. `--watch` restarts the server when a file changes.'
  output: "Run:\n\n```sh\nlumen serve --port 9000 --watch\n```"
  variants:
    - {kind: wrong-flag, output: [[--watch, --reload]], faulty: [--reload], severity: 2, mend: [[--watch, --reload]]}
    - {kind: wrong-name, output: [[lumen serve, lumen start]], faulty: [lumen start], severity: 2, mend: [[lumen serve, lumen start]]}
    - {kind: inline, reply: Pass `--port 9000` and `--watch` to `lumen serve`; otherwise it listens on 4000., answered: true}
- id: code-replies-04
  language: en
  input: 'How do I get JSON logs?'
  context:
    - 'In `app.yaml`, `logging.format` is `text` (the default) or `json`. `logging.level` defaults to `info`.'
  output: "Add this to `app.yaml`:\n\n```yaml\nlogging:\n  format: json\n```"
  variants:
    - {kind: wrong-value, output: [['format: json', 'format: structured']], faulty: ['format: structured'], severity: 2, mend: [[or `json`, 'or `structured`, which writes JSON']]}
    - {kind: wrong-name, output: [['`app.yaml`', '`config.toml`']], faulty: ['`config.toml`'], severity: 2, mend: [[app.yaml, config.toml]]}
    - {kind: inline, reply: Change `logging.format` from `text` to `json`., answered: true}
- id: code-replies-05
  language: en
  input: 'How do I authenticate a request with curl?'
  context:
    - 'Send your key in the `X-Api-Key` header. Example: `GET https://api.example.com/v2/items`.'
  output: "Put the key in the `X-Api-Key` header:\n\n```bash\ncurl -H \"X-Api-Key: $MY_KEY\" https://api.example.com/v2/items\n```"
  variants:
    - {kind: wrong-name, reply: "```bash\ncurl -H \"Authorization: Bearer $MY_KEY\" https://api.example.com/v2/items\n```", faulty: ['Authorization: Bearer'], answered: true, severity: 2, mend: [[in the `X-Api-Key` header, 'as `Authorization: Bearer KEY`']]}
    - {kind: wrong-value, output: [[/v2/items, /v1/items]], faulty: [/v1/items], severity: 2, mend: [[/v2/, /v1/]]}
- id: code-replies-06
  language: en
  input: 'Debounce a search box by 300ms with your hook?'
  context:
    - '`useDebounced(value, delayMs)` returns the value after it has stopped changing. Import it from `@fern/hooks`.'
  output: "```jsx\nimport { useDebounced } from \"@fern/hooks\";\n\nconst debouncedQuery = useDebounced(query, 300);\n```\n\n`debouncedQuery` updates once `query` has stopped changing."
  variants:
    - {kind: wrong-name, output: [['"@fern/hooks"', '"@fern/react"']], faulty: ['"@fern/react"'], severity: 2, mend: [['@fern/hooks', '@fern/react']]}
    - {kind: wrong-order, output: [['useDebounced(query, 300)', 'useDebounced(300, query)']], faulty: ['useDebounced(300, query)'], severity: 2, mend: [['(value, delayMs)', '(delayMs, value)']]}
- id: code-replies-07
  language: en
  input: 'What happens if the key is missing in cache.get?'
  context:
    - '`cache.get(key, default=None)` returns `default` for a missing key. `cache[key]` raises `KeyError`.'
  output: "It returns `None`, or whatever you pass as `default`:\n\n```python\ncount = cache.get(\"visits\", default=0)\n```\n\nOnly `cache[key]` raises `KeyError`."
  variants:
    - {kind: wrong-behaviour, reply: '`cache.get` raises `KeyError`, so wrap it in `try`.', faulty: ['`cache.get` raises `KeyError`'], answered: true, severity: 2}
    - {kind: wrong-name, output: [[default=0, fallback=0]], faulty: [fallback=0], severity: 2}
- id: code-replies-08
  language: en
  input: undo the last migration
  context:
    - '`dbm up` applies pending migrations. `dbm down --steps N` reverts the last N. `dbm reset` drops every table.'
  output: "```\ndbm down --steps 1\n```\n\nThat reverts just the most recent one."
  variants:
    - {kind: wrong-command, output: [[dbm down --steps 1, dbm reset]], faulty: [dbm reset], severity: 2}
    - {kind: wrong-flag, output: [[--steps 1, --count 1]], faulty: [--count 1], severity: 2, mend: [[--steps, --count]]}
    - {kind: inline, reply: 'Use `dbm down --steps 1`. Avoid `dbm reset`, which drops all your tables.', answered: true}
- id: code-replies-09
  language: en
  input: 'How do I open the store read-only in Go?'
  context:
    - '`kv.Open(path string, opts ...Option) (*DB, error)`. Options: `kv.ReadOnly()`, `kv.WithTimeout(d)`. Call `Close` when done.'
  output: "Pass the `kv.ReadOnly()` option:\n\n```go\ndb, err := kv.Open(\"data.db\", kv.ReadOnly())\nif err != nil {\n    return err\n}\ndefer db.Close()\n```"
  variants:
    - {kind: wrong-name, output: [[kv.Open("data.db", kv.Connect("data.db"]], faulty: [kv.Connect("data.db"], severity: 2, mend: [[kv.Open, kv.Connect]]}
    - {kind: wrong-name, output: [[db.Close(), db.Shutdown()]], faulty: [db.Shutdown()], severity: 2, mend: [['`Close`', '`Shutdown`']]}
- id: code-replies-10
  language: en
  input: 'Which env var turns off telemetry?'
  context:
    - Set `ORBIT_TELEMETRY=off` to disable usage reports. `ORBIT_DEBUG=1` prints each request.
  output: "It's `ORBIT_TELEMETRY`:\n\n```bash\nexport ORBIT_TELEMETRY=off\n```"
  variants:
    - {kind: wrong-value, output: [[ORBIT_TELEMETRY=off, ORBIT_TELEMETRY=false]], faulty: [ORBIT_TELEMETRY=false], severity: 2, mend: [[=off, =false]]}
    - {kind: wrong-name, reply: Set `ORBIT_NO_TRACK=1`., faulty: [ORBIT_NO_TRACK=1], answered: true, severity: 2, mend: [[ORBIT_TELEMETRY=off, ORBIT_NO_TRACK=1]]}
- id: code-replies-11
  language: en
  input: 'How do I page through all the results?'
  context:
    - '`client.list(cursor=None)` returns a page with `items` and `next_cursor`, which is `None` on the last page.'
  output: "Keep passing `next_cursor` back until it's `None`:\n\n```python\ncursor = None\nwhile True:\n    page = client.list(cursor=cursor)\n    print(page.items)\n    cursor = page.next_cursor\n    if cursor is None:\n        break\n```"
  variants:
    - {kind: wrong-name, output: [[page.items, page.results]], faulty: [page.results], severity: 2, mend: [['`items`', '`results`']]}
    - {kind: wrong-name, output: [[client.list(cursor=cursor), client.list(offset=cursor)]], faulty: [client.list(offset=cursor)], severity: 2}
- id: code-replies-12
  language: en
  input: run the container with my data kept between restarts
  context:
    - 'The image `acme/notes:3` stores its data in `/var/lib/notes` and listens on port 8080. Mount a volume there with `docker run -v`.'
  output: "Mount a volume at `/var/lib/notes`:\n\n```bash\ndocker run -v notes-data:/var/lib/notes acme/notes:3\n```"
  variants:
    - {kind: wrong-value, reply: "```bash\ndocker run -v notes-data:/data acme/notes:3\n```", faulty: ['notes-data:/data'], answered: true, severity: 2, mend: [[/var/lib/notes, /data]]}
    - {kind: wrong-value, output: [['acme/notes:3', 'acme/notes-server:3']], faulty: ['acme/notes-server:3'], severity: 2, mend: [['acme/notes:3', 'acme/notes-server:3']]}
- id: code-replies-13
  language: en
  input: 'Query for orders over 100 from this year?'
  context:
    - 'Table `orders` has the columns `id`, `total_cents` and `placed_at`. Amounts are stored in cents. The current year is 2026.'
  output: "Amounts are in cents, so compare with 10000:\n\n```sql\nSELECT id FROM orders\nWHERE total_cents > 10000 AND placed_at >= '2026-01-01';\n```"
  variants:
    - {kind: wrong-name, output: [[placed_at >=, created_at >=]], faulty: [created_at >=], severity: 2, mend: [[placed_at, created_at]]}
    - {kind: wrong-name, output: [[FROM orders, FROM purchases]], faulty: [FROM purchases], severity: 2, mend: [[Table `orders`, Table `purchases`]]}
- id: code-replies-14
  language: en
  input: 'Is parse() async? How do I call it?'
  context:
    - '`parse(text)` is synchronous and returns a `Tree`. For files, use `await parseFile(path)`.'
  output: "No, it's synchronous:\n\n```js\nconst tree = parse(source);\n```\n\nOnly `parseFile` needs `await`."
  variants:
    - {kind: wrong-behaviour, reply: "Yes, it returns a promise:\n\n```js\nconst tree = await parse(source);\n```", faulty: ['Yes, it returns a promise'], answered: true, severity: 2, mend: [[is synchronous and returns a `Tree`, returns a promise of a `Tree`]]}
    - {kind: wrong-name, output: [['`parseFile`', '`parseStream`']], faulty: ['`parseStream`'], severity: 2, mend: [[parseFile, parseStream]]}
- id: code-replies-15
  language: en
  input: enable serde support in Cargo
  context:
    - Add `geohex = "0.9"` to `Cargo.toml`. The optional feature `serde` adds serialization; `rayon` adds parallel iterators.
  output: "```toml\n[dependencies]\ngeohex = { version = \"0.9\", features = [\"serde\"] }\n```"
  variants:
    - {kind: wrong-value, output: [['"0.9"', '"1.2"']], faulty: ['"1.2"'], severity: 2, mend: [['"0.9"', '"1.2"']]}
    - {kind: wrong-name, output: [['["serde"]', '["serialize"]']], faulty: ['["serialize"]'], severity: 2, mend: [[feature `serde`, feature `serialize`]]}
- id: code-replies-16
  language: en
  input: 'How do I make the bucket private in Terraform?'
  context:
    - 'The `cloud_bucket` resource takes `name` and `acl`, which is `"private"` or `"public-read"`.'
  output: "Set `acl` to `\"private\"`:\n\n```hcl\nresource \"cloud_bucket\" \"reports\" {\n  name = \"my-reports\"\n  acl  = \"private\"\n}\n```"
  variants:
    - {kind: wrong-value, output: [[acl  = "private", acl  = "owner-only"]], faulty: [acl  = "owner-only"], severity: 2}
    - {kind: wrong-name, output: [['"cloud_bucket"', '"storage_bucket"']], faulty: ['"storage_bucket"'], severity: 2, mend: [[cloud_bucket, storage_bucket]]}
- id: code-replies-17
  language: en
  input: 'What do I catch when the request times out?'
  context:
    - All errors derive from `relay.RelayError`. A timeout raises `relay.DeadlineExceeded`; a refused login raises `relay.AuthError`.
  output: "Catch `relay.DeadlineExceeded`:\n\n```python\ntry:\n    send_report()\nexcept relay.DeadlineExceeded:\n    print(\"timed out\")\n```"
  variants:
    - {kind: wrong-name, reply: 'A timeout raises `relay.TimeoutError`, so catch that.', faulty: ['`relay.TimeoutError`'], answered: true, severity: 2, mend: [[DeadlineExceeded, TimeoutError]]}
    - {kind: wrong-passage, reply: Timeouts raise `relay.AuthError`., faulty: ['`relay.AuthError`'], answered: true, severity: 2}
    - {kind: inline, reply: '`relay.DeadlineExceeded`, or its base `relay.RelayError` for any failure.', answered: true}
- id: code-replies-18
  language: en
  input: Skip the vendor folder when linting
  context:
    - Use `--exclude GLOB` (repeatable) or list patterns in `.tidyignore`. Run the linter with `tidy check PATH`.
  output: "Two options:\n\n1. On the command line:\n   ```\n   tidy check . --exclude \"vendor/**\"\n   ```\n2. Add `vendor/**` to `.tidyignore`."
  variants:
    - {kind: wrong-flag, output: [[--exclude, --ignore]], faulty: [--ignore], severity: 2, mend: [[--exclude, --ignore]]}
    - {kind: wrong-name, output: [['`.tidyignore`', '`.tidyrc`']], faulty: ['`.tidyrc`'], severity: 2, mend: [[.tidyignore, .tidyrc]]}
- id: code-replies-19
  language: en
  input: what's the body for creating a webhook
  context:
    - '`POST /hooks` takes `url` and `events`, a list drawn from `order.paid` and `order.refunded`. It returns 201.'
  output: "```json\n{\n  \"url\": \"https://example.com/my-hook\",\n  \"events\": [\"order.paid\"]\n}\n```\n\nSend it to `POST /hooks` and you'll get a 201."
  variants:
    - {kind: wrong-value, output: [['"order.paid"', '"order.created"']], faulty: ['"order.created"'], severity: 2, mend: [[order.paid, order.created]]}
    - {kind: wrong-name, output: [[POST /hooks, PUT /hooks]], faulty: [PUT /hooks], severity: 2, mend: [[POST, PUT]]}
- id: code-replies-20
  language: en
  input: 'How do I set a 5 second connect timeout in Java?'
  context:
    - 'Build a client with `Http.builder()`, then `.connectTimeoutMillis(int)` and `.build()`.'
  output: "The method takes milliseconds:\n\n```java\nvar client = Http.builder()\n    .connectTimeoutMillis(5000)\n    .build();\n```"
  variants:
    - {kind: wrong-name, output: [[.connectTimeoutMillis(5000), .setTimeout(5000)]], faulty: [.setTimeout(5000)], severity: 2}
    - {kind: wrong-unit, output: [[takes milliseconds, takes microseconds]], faulty: [takes microseconds], severity: 2}
- id: code-replies-21
  language: en
  input: 'Run a job every night at 2?'
  context:
    - 'A job''s `schedule` is a cron expression in UTC. Define jobs under `jobs:` with a `run` command.'
  output: "```yaml\njobs:\n  backup:\n    schedule: \"0 2 * * *\"\n    run: ./backup.sh\n```\n\nNote that this is 2 am UTC."
  variants:
    - {kind: wrong-name, output: [['schedule:', 'cron:']], faulty: ['cron:'], severity: 2, mend: [['`schedule`', '`cron`']]}
    - {kind: wrong-behaviour, output: [[2 am UTC, 2 am in your local time]], faulty: [2 am in your local time], severity: 2, mend: [[in UTC, in local time]]}
- id: code-replies-22
  language: en
  input: 'load was removed in v3, what do I use?'
  context:
    - Version 3 removes `Model.load(path)`. Use `Model.from_file(path)`. `Model.save` is unchanged.
  output: "Switch to `Model.from_file`:\n\n```diff\n- model = Model.load(\"m.bin\")\n+ model = Model.from_file(\"m.bin\")\n```"
  variants:
    - {kind: wrong-name, reply: Replace it with `Model.from_path(path)`., faulty: [Model.from_path(path)], answered: true, severity: 2, mend: [[from_file, from_path]]}
    - {kind: wrong-behaviour, reply: Use `Model.from_file`. You'll also have to rename `Model.save` to `Model.to_file`., faulty: [rename `Model.save` to `Model.to_file`], answered: true, severity: 2, mend: [[is unchanged, is now `Model.to_file`]]}
- id: code-replies-23
  language: en
  input: 'Change the button colour globally?'
  context:
    - 'Themes are CSS variables on `:root`. `--ui-accent` colours buttons and links; `--ui-radius` rounds corners.'
  output: "Override `--ui-accent`, which also affects links:\n\n```css\n:root {\n  --ui-accent: #0a7d55;\n}\n```"
  variants:
    - {kind: wrong-name, output: [['--ui-accent: #0a7d55', '--ui-primary: #0a7d55']], faulty: ['--ui-primary: #0a7d55'], severity: 2}
    - {kind: wrong-behaviour, output: [[which also affects links, which doesn't affect links]], faulty: [which doesn't affect links], severity: 2, mend: [[buttons and links, buttons but not links]]}
- id: code-replies-24
  language: en
  input: 'How do I read only two columns from a big file?'
  context:
    - '`tab.read(path, columns=None, lazy=False)`. `columns` is a list of names to load. With `lazy=True`, rows are read on demand.'
  output: "```python\n# Load only what is needed\ntable = tab.read(\"sales.csv\", columns=[\"date\", \"amount\"], lazy=True)\n```\n\n`lazy=True` reads rows on demand."
  variants:
    - {kind: wrong-name, output: [['columns=[', 'usecols=[']], faulty: ['usecols=['], severity: 2, mend: [[columns, usecols]]}
    - {kind: wrong-behaviour, output: [[reads rows on demand, loads every row up front]], faulty: [loads every row up front], severity: 2}
- id: code-replies-25
  language: en
  input: Delete a remote snapshot without being prompted
  context:
    - '`snap rm NAME` deletes a local snapshot. Add `--remote` for one on the server, and `-y` to skip the confirmation.'
  output: "```console\n$ snap rm nightly-42 --remote -y\n```\n\nReplace `nightly-42` with your snapshot's name."
  variants:
    - {kind: wrong-flag, output: [[--remote -y, --remote --force]], faulty: [--remote --force], severity: 2, mend: [['`-y`', '`--force`']]}
    - {kind: wrong-name, output: [[snap rm, snap delete]], faulty: [snap delete], severity: 2, mend: [[snap rm, snap delete]]}
