-- Written by the release that stores revision 0002. Every later one must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE outcome_analyses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	session_id INTEGER NOT NULL, 
	analyzer_session_id INTEGER, 
	schema_version TEXT NOT NULL, 
	agent_root TEXT, 
	agent_runtime TEXT, 
	model TEXT, 
	session_created_at DATETIME NOT NULL, 
	root_outcome TEXT NOT NULL, 
	segment_count INTEGER NOT NULL, 
	failure_segment_count INTEGER NOT NULL, 
	max_depth INTEGER NOT NULL, 
	analyzed_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	stale BOOLEAN NOT NULL, 
	notes TEXT, 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(analyzer_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO "outcome_analyses" VALUES(1,5,NULL,'1','café','pi','model-b','2026-03-10 09:01:01.000000','Failure',1,1,1,'2026-03-10 09:02:02.000500','2026-03-10 09:03:03.000750',0,NULL);
INSERT INTO "outcome_analyses" VALUES(2,5,NULL,'1','café','pi','model-b','2026-03-10 09:01:01.000000','Success',3,1,2,'2026-03-10 09:03:03.000750',NULL,0,'"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"');
INSERT INTO "outcome_analyses" VALUES(3,6,NULL,'1',NULL,NULL,NULL,'2026-03-10 09:04:04.000000','Success',2,0,2,'2026-03-10 09:05:05.001250',NULL,1,NULL);
INSERT INTO "outcome_analyses" VALUES(4,1,NULL,'1','search','zi','model-b','2026-03-01 09:00:00.000000','Failure',2,2,2,'2026-03-10 09:07:07.001750',NULL,0,NULL);
INSERT INTO "outcome_analyses" VALUES(5,2,8,'1','search','pi','model-b','2026-03-01 09:00:00.000000','Success',1,0,1,'2026-03-10 09:10:10.002500',NULL,0,'"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."');
INSERT INTO "outcome_analyses" VALUES(6,9,10,'1',NULL,NULL,'c','2026-03-10 09:11:11.000000','Success',1,0,1,'2026-03-10 09:14:14.003500',NULL,0,NULL);
INSERT INTO "outcome_analyses" VALUES(7,15,16,'1',NULL,NULL,'m','2026-03-10 09:20:20.000000','Success',1,0,1,'2026-03-10 09:23:23.005750',NULL,0,NULL);
CREATE TABLE outcome_analysis_batch_items (
	batch_id INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	session_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	analysis_session_id INTEGER, 
	error TEXT, 
	PRIMARY KEY (batch_id, position), 
	FOREIGN KEY(batch_id) REFERENCES outcome_analysis_batches (id) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(analysis_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO "outcome_analysis_batch_items" VALUES(1,0,9,'succeeded',10,NULL);
INSERT INTO "outcome_analysis_batch_items" VALUES(2,0,11,'canceled',NULL,NULL);
INSERT INTO "outcome_analysis_batch_items" VALUES(3,0,15,'succeeded',16,NULL);
INSERT INTO "outcome_analysis_batch_items" VALUES(3,1,14,'failed',17,'"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO "outcome_analysis_batch_items" VALUES(3,2,13,'running',18,NULL);
INSERT INTO "outcome_analysis_batch_items" VALUES(3,3,12,'queued',NULL,NULL);
CREATE TABLE outcome_analysis_batches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	status TEXT NOT NULL, 
	started_via TEXT NOT NULL, 
	by_agent BOOLEAN NOT NULL, 
	started_by_session_id INTEGER, 
	genesis TEXT NOT NULL, 
	concurrency BIGINT NOT NULL, 
	filters TEXT NOT NULL, 
	filter_summary TEXT NOT NULL, 
	total_count BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	FOREIGN KEY(started_by_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO "outcome_analysis_batches" VALUES(1,'completed','web_ui',0,NULL,'web_ui',3,'{"model":"c"}','"model c"',1,'2026-03-10 09:11:11.002750','2026-03-10 09:14:14.003500');
INSERT INTO "outcome_analysis_batches" VALUES(2,'canceled','api',1,NULL,'api',1,'{"model":"x"}','"model x"',1,'2026-03-10 09:15:15.003750','2026-03-10 09:16:16.004000');
INSERT INTO "outcome_analysis_batches" VALUES(3,'running','mcp',1,7,'slack',1,'{"model":"m"}','"model m"',4,'2026-03-10 09:20:20.005000',NULL);
CREATE TABLE outcome_analysis_runs (
	id INTEGER NOT NULL, 
	batch_id INTEGER, 
	by_agent BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	runner TEXT, 
	cuts TEXT, 
	ended_at DATETIME, 
	error TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(batch_id) REFERENCES outcome_analysis_batches (id) ON DELETE SET NULL
);
INSERT INTO "outcome_analysis_runs" VALUES(8,NULL,0,'2026-03-10 09:08:08.002000','6234cb92ea318ee3','"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."','2026-03-10 09:10:10.002500',NULL);
INSERT INTO "outcome_analysis_runs" VALUES(10,1,0,'2026-03-10 09:12:12.003000','6234cb92ea318ee3',NULL,'2026-03-10 09:14:14.003500',NULL);
INSERT INTO "outcome_analysis_runs" VALUES(16,3,1,'2026-03-10 09:21:21.005250','6234cb92ea318ee3',NULL,'2026-03-10 09:23:23.005750',NULL);
INSERT INTO "outcome_analysis_runs" VALUES(17,3,1,'2026-03-10 09:24:24.006000','6234cb92ea318ee3',NULL,'2026-03-10 09:25:25.006250','"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO "outcome_analysis_runs" VALUES(18,3,1,'2026-03-10 09:26:26.006500','6234cb92ea318ee3',NULL,NULL,NULL);
CREATE TABLE outcome_analysis_trees (
	analysis_id INTEGER NOT NULL, 
	root TEXT NOT NULL, 
	PRIMARY KEY (analysis_id), 
	FOREIGN KEY(analysis_id) REFERENCES outcome_analyses (id) ON DELETE CASCADE
);
INSERT INTO "outcome_analysis_trees" VALUES(1,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO "outcome_analysis_trees" VALUES(2,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e0","long"],"wall_clock_s":1.5,"tokens_in":1099511627776,"tokens_out":7,"model":"model-b"},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 2","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO "outcome_analysis_trees" VALUES(3,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO "outcome_analysis_trees" VALUES(4,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
INSERT INTO "outcome_analysis_trees" VALUES(5,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO "outcome_analysis_trees" VALUES(6,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO "outcome_analysis_trees" VALUES(7,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
CREATE TABLE outcomes_revision (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT outcomes_revision_pkc PRIMARY KEY (version_num)
);
INSERT INTO "outcomes_revision" VALUES('0002');
CREATE TABLE sessions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	slug TEXT NOT NULL, 
	status TEXT NOT NULL, 
	agent_root TEXT, 
	agent_runtime TEXT, 
	model TEXT, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	archived_at DATETIME, 
	transcript_events BIGINT NOT NULL, 
	transcript_bytes BIGINT NOT NULL, 
	root_outcome TEXT, 
	analysis_target_id INTEGER, 
	genesis TEXT, 
	requested_via TEXT, 
	requesting_session_id INTEGER, 
	title TEXT, 
	goal_check TEXT, 
	FOREIGN KEY(analysis_target_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(requesting_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO "sessions" VALUES(1,'zi-00000000-0000-4000-8000-000000000005','archived','search','zi','model-b','2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',2,26,'Failure',NULL,NULL,NULL,NULL,'"Drop the old index"',NULL);
INSERT INTO "sessions" VALUES(2,'pi-00000000-0000-4000-8000-000000000004','archived','search','pi','model-b','2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',2,19,'Success',NULL,NULL,NULL,NULL,'"Rank by date"',NULL);
INSERT INTO "sessions" VALUES(3,'claude_code-00000000-0000-4000-8000-000000000001','archived','shop','claude_code','model-a','2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',6,108,NULL,NULL,NULL,NULL,NULL,'"Fix the checkout"',NULL);
INSERT INTO "sessions" VALUES(4,'codex-00000000-0000-4000-8000-000000000002','archived','api','codex',NULL,'2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',4,45,NULL,NULL,NULL,NULL,NULL,'"Add paging"',NULL);
INSERT INTO "sessions" VALUES(5,'reread','archived','café','pi','model-b','2026-03-10 09:01:01.000000','2026-03-10 09:01:01.000250','2026-03-10 09:01:01.000250',2,5455,'Success',NULL,NULL,NULL,NULL,'"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"','{"goal_id":"ship","goal_name":"Ship it","observed_at":"2026-03-10T08:00:00Z","delegated_session_ids":[1],"note":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","criteria":[{"key":"ci_green","label":"CI is green","status":"met","detail":"12 jobs"}]}');
INSERT INTO "sessions" VALUES(6,'outgrown','archived',NULL,NULL,NULL,'2026-03-10 09:04:04.000000','2026-03-10 09:06:06.001500','2026-03-10 09:04:04.001000',2,14,'Success',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(7,'asker','needs_input',NULL,NULL,NULL,'2026-03-10 09:08:08.000000','2026-03-10 09:08:08.002000',NULL,0,0,NULL,NULL,'slack',NULL,NULL,NULL,'{"goal_id":"ship","criteria":[{"key":"ci_green","status":"unmet"}]}');
INSERT INTO "sessions" VALUES(8,'analysis-of-2-000000000001','archived','general-agent',NULL,NULL,'2026-03-10 09:08:08.002000','2026-03-10 09:10:10.002500','2026-03-10 09:10:10.002500',0,0,NULL,2,'cli','cli',NULL,'"Outcome analysis of session 2"',NULL);
INSERT INTO "sessions" VALUES(9,'completed','archived',NULL,NULL,'c','2026-03-10 09:11:11.000000','2026-03-10 09:11:11.002750','2026-03-10 09:11:11.002750',0,0,'Success',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(10,'analysis-of-9-000000000002','archived','general-agent',NULL,NULL,'2026-03-10 09:12:12.003000','2026-03-10 09:14:14.003500','2026-03-10 09:14:14.003500',0,0,NULL,9,'web_ui','web_ui',NULL,'"Outcome analysis of session 9"',NULL);
INSERT INTO "sessions" VALUES(11,'canceled','archived',NULL,NULL,'x','2026-03-10 09:15:15.000000','2026-03-10 09:15:15.003750','2026-03-10 09:15:15.003750',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(12,'queued','archived',NULL,NULL,'m','2026-03-10 09:17:17.000000','2026-03-10 09:17:17.004250','2026-03-10 09:17:17.004250',1,10,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(13,'running','archived',NULL,NULL,'m','2026-03-10 09:18:18.000000','2026-03-10 09:18:18.004500','2026-03-10 09:18:18.004500',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(14,'failed','archived',NULL,NULL,'m','2026-03-10 09:19:19.000000','2026-03-10 09:19:19.004750','2026-03-10 09:19:19.004750',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(15,'succeeded','archived',NULL,NULL,'m','2026-03-10 09:20:20.000000','2026-03-10 09:20:20.005000','2026-03-10 09:20:20.005000',1,10,'Success',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(16,'analysis-of-15-000000000003','archived','general-agent',NULL,NULL,'2026-03-10 09:21:21.005250','2026-03-10 09:23:23.005750','2026-03-10 09:23:23.005750',0,0,NULL,15,'slack','mcp',7,'"Outcome analysis of session 15"',NULL);
INSERT INTO "sessions" VALUES(17,'analysis-of-14-000000000004','failed','general-agent',NULL,NULL,'2026-03-10 09:24:24.006000','2026-03-10 09:25:25.006250',NULL,0,0,NULL,14,'slack','mcp',7,'"Outcome analysis of session 14"',NULL);
INSERT INTO "sessions" VALUES(18,'analysis-of-13-000000000005','running','general-agent',NULL,NULL,'2026-03-10 09:26:26.006500','2026-03-10 09:26:26.006500',NULL,0,0,NULL,13,'slack','mcp',7,'"Outcome analysis of session 13"',NULL);
CREATE TABLE transcript_pages (
	session_id INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	event_count INTEGER NOT NULL, 
	text_bytes INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (session_id, agent, position), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "transcript_pages" VALUES(1,'',0,2,26,'[{"id":"e0","role":"user","text":"Drop the old index"},{"id":"e1","role":"assistant","text":"Dropped."}]');
INSERT INTO "transcript_pages" VALUES(2,'',0,2,19,'[{"id":"e0","role":"user","text":"Rank by date"},{"id":"e1","role":"assistant","text":"Ranked."}]');
INSERT INTO "transcript_pages" VALUES(3,'a1',0,2,44,'[{"id":"a10","role":"user","text":"Find the cart''s tests"},{"id":"a11","role":"assistant","text":"They are in tests/cart."}]');
INSERT INTO "transcript_pages" VALUES(3,'',0,4,64,'[{"id":"u0","role":"user","text":"Fix the checkout"},{"id":"u1","role":"tool_call","text":"Bash {\"command\":\"make test\"}"},{"id":"u2","role":"tool_error","text":"2 tests failed"},{"id":"u3","role":"assistant","text":"Fixed."}]');
INSERT INTO "transcript_pages" VALUES(4,'00000000-0000-4000-8000-000000000003',0,2,29,'[{"id":"00000000-0000-4000-8000-000000000003-line-2","role":"user","text":"Review the paging"},{"id":"00000000-0000-4000-8000-000000000003-line-3","role":"assistant","text":"It is sound."}]');
INSERT INTO "transcript_pages" VALUES(4,'',0,2,16,'[{"id":"line-2","role":"user","text":"Add paging"},{"id":"line-3","role":"assistant","text":"Added."}]');
INSERT INTO "transcript_pages" VALUES(5,'',0,1,55,'[{"id":"e0","role":"user","text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00 0"}]');
INSERT INTO "transcript_pages" VALUES(5,'',1,1,5296,'[{"id":"long","role":"tool","text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]');
INSERT INTO "transcript_pages" VALUES(5,'',2,0,104,'[{"id":"long","role":"tool","continued":true,"text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]');
INSERT INTO "transcript_pages" VALUES(6,'',0,2,14,'[{"id":"e0","role":"user","text":"event 0"},{"id":"e1","role":"user","text":"event 1"}]');
INSERT INTO "transcript_pages" VALUES(12,'',0,1,10,'[{"id":"e1","role":"user","text":"script: ok"}]');
INSERT INTO "transcript_pages" VALUES(13,'',0,1,12,'[{"id":"e1","role":"user","text":"script: hang"}]');
INSERT INTO "transcript_pages" VALUES(14,'',0,1,12,'[{"id":"e1","role":"user","text":"script: junk"}]');
INSERT INTO "transcript_pages" VALUES(15,'',0,1,10,'[{"id":"e1","role":"user","text":"script: ok"}]');
CREATE UNIQUE INDEX sessions_slug ON sessions (slug);
CREATE INDEX sessions_target ON sessions (analysis_target_id) WHERE analysis_target_id IS NOT NULL;
CREATE INDEX sessions_requester ON sessions (requesting_session_id) WHERE requesting_session_id IS NOT NULL;
CREATE INDEX sessions_ledger ON sessions (created_at, id, agent_root, agent_runtime, model, root_outcome, status, analysis_target_id) WHERE status = 'archived' AND analysis_target_id IS NULL;
CREATE INDEX analyses_session ON outcome_analyses (session_id, id);
CREATE INDEX analyses_analyzer ON outcome_analyses (analyzer_session_id) WHERE analyzer_session_id IS NOT NULL;
CREATE UNIQUE INDEX analyses_one_current ON outcome_analyses (session_id) WHERE superseded_at IS NULL;
CREATE INDEX analyses_recent ON outcome_analyses (analyzed_at, id) WHERE superseded_at IS NULL;
CREATE INDEX analyses_worst ON outcome_analyses (failure_segment_count, segment_count, id, root_outcome, session_created_at, agent_root, agent_runtime, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_agent_runtime ON outcome_analyses (agent_runtime, root_outcome, failure_segment_count, segment_count, session_created_at, agent_root, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_model ON outcome_analyses (model, root_outcome, failure_segment_count, segment_count, session_created_at, agent_root, agent_runtime, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_agent_root ON outcome_analyses (agent_root, root_outcome, failure_segment_count, segment_count, session_created_at, agent_runtime, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX batches_status ON outcome_analysis_batches (status);
CREATE UNIQUE INDEX batches_one_agent_running ON outcome_analysis_batches (by_agent) WHERE status = 'running' AND by_agent;
CREATE INDEX batch_items_state ON outcome_analysis_batch_items (state, batch_id, position);
CREATE INDEX batch_items_session ON outcome_analysis_batch_items (session_id);
CREATE INDEX batch_items_run ON outcome_analysis_batch_items (analysis_session_id);
CREATE INDEX runs_open ON outcome_analysis_runs (created_at) WHERE ended_at IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sessions',19);
INSERT INTO "sqlite_sequence" VALUES('outcome_analyses',7);
INSERT INTO "sqlite_sequence" VALUES('outcome_analysis_batches',3);
COMMIT;
