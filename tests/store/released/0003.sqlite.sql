-- Written by the release that stores revision 0003. Every later one must open it: never edit it.
PRAGMA foreign_keys=OFF;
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
	notes TEXT, session_week TEXT, cost_usd DOUBLE, failed_cost_usd DOUBLE, costed BOOLEAN DEFAULT 0 NOT NULL, 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(analyzer_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO outcome_analyses VALUES(1,5,NULL,'1','café','pi','model-b','2026-03-10 09:01:01.000000','Failure',1,1,1,'2026-03-10 09:02:02.000500','2026-03-10 09:03:03.000750',0,NULL,'2026-03-09',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(2,5,NULL,'1','café','pi','model-b','2026-03-10 09:01:01.000000','Success',3,1,2,'2026-03-10 09:03:03.000750',NULL,0,'"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"','2026-03-09',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(3,6,NULL,'1',NULL,NULL,NULL,'2026-03-10 09:04:04.000000','Success',2,0,2,'2026-03-10 09:05:05.001250',NULL,1,NULL,'2026-03-09',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(4,1,NULL,'1','search','zi','model-b','2026-03-01 09:00:00.000000','Failure',2,2,2,'2026-03-10 09:07:07.001750',NULL,0,NULL,'2026-02-23',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(5,2,8,'1','search','pi','model-b','2026-03-01 09:00:00.000000','Success',1,0,1,'2026-03-10 09:10:10.002500',NULL,0,'"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."','2026-02-23',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(6,9,10,'1',NULL,NULL,'c','2026-03-10 09:11:11.000000','Success',1,0,1,'2026-03-10 09:14:14.003500',NULL,0,NULL,'2026-03-09',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(7,15,16,'1',NULL,NULL,'m','2026-03-10 09:20:20.000000','Success',1,0,1,'2026-03-10 09:23:23.005750',NULL,0,NULL,'2026-03-09',NULL,NULL,0);
INSERT INTO outcome_analyses VALUES(8,20,NULL,'1','calendar','claude_code','claude-sonnet-4-5','2026-03-01 09:00:00.000000','Success',3,1,2,'2027-01-02 18:57:20.065854',NULL,0,' "Read twice"','2026-02-23',0.0042779999999999996848,0.0021269999999999999844,1);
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
INSERT INTO outcome_analysis_batch_items VALUES(1,0,9,'succeeded',10,NULL);
INSERT INTO outcome_analysis_batch_items VALUES(2,0,11,'canceled',NULL,NULL);
INSERT INTO outcome_analysis_batch_items VALUES(3,0,15,'succeeded',16,NULL);
INSERT INTO outcome_analysis_batch_items VALUES(3,1,14,'failed',17,'"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO outcome_analysis_batch_items VALUES(3,2,13,'failed',18,' "The analyzer was still running after three hours, so it was ended."');
INSERT INTO outcome_analysis_batch_items VALUES(3,3,12,'canceled',NULL,NULL);
INSERT INTO outcome_analysis_batch_items VALUES(4,0,32,'failed',33,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,1,31,'failed',34,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,2,30,'failed',35,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,3,29,'failed',36,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,4,28,'failed',37,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,5,27,'failed',38,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,6,26,'failed',39,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,7,25,'failed',40,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,8,24,'failed',41,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,9,23,'failed',42,' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"');
INSERT INTO outcome_analysis_batch_items VALUES(4,10,22,'canceled',NULL,NULL);
INSERT INTO outcome_analysis_batch_items VALUES(5,0,43,'running',44,NULL);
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
	finished_at DATETIME, command TEXT, command_digest TEXT, held_count BIGINT, moved_at DATETIME, stop_reason TEXT, 
	FOREIGN KEY(started_by_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO outcome_analysis_batches VALUES(1,'completed','web_ui',0,NULL,'web_ui',3,'{"model":"c"}','"model c"',1,'2026-03-10 09:11:11.002750','2026-03-10 09:14:14.003500',NULL,NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_batches VALUES(2,'canceled','api',1,NULL,'api',1,'{"model":"x"}','"model x"',1,'2026-03-10 09:15:15.003750','2026-03-10 09:16:16.004000',NULL,NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_batches VALUES(3,'canceled','mcp',1,7,'slack',1,'{"model":"m"}','"model m"',4,'2026-03-10 09:20:20.005000','2027-01-02 18:57:19.754567',NULL,NULL,NULL,'2027-01-02 18:57:19.717332',NULL);
INSERT INTO outcome_analysis_batches VALUES(4,'canceled','web_ui',0,NULL,'web_ui',1,'{"model":"broken"}','"model broken"',11,'2027-01-02 18:57:20.141435','2027-01-02 18:57:22.747883','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04',0,'2027-01-02 18:57:22.747883','Its first 10 runs all exited with status 7 and gave no tree, so it stopped itself.');
INSERT INTO outcome_analysis_batches VALUES(5,'running','web_ui',0,NULL,'web_ui',3,'{"model":"slow"}','"model slow"',1,'2027-01-02 18:57:22.835627',NULL,'"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04',0,'2027-01-02 18:57:22.860126',NULL);
CREATE TABLE outcome_analysis_runs (
	id INTEGER NOT NULL, 
	batch_id INTEGER, 
	by_agent BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	runner TEXT, 
	cuts TEXT, 
	ended_at DATETIME, 
	error TEXT, command TEXT, command_digest TEXT, seen_at DATETIME, exit_status INTEGER, read_version BIGINT, event_ids TEXT, rejection TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(batch_id) REFERENCES outcome_analysis_batches (id) ON DELETE SET NULL
);
INSERT INTO outcome_analysis_runs VALUES(8,NULL,0,'2026-03-10 09:08:08.002000','6234cb92ea318ee3','"The transcript was cut to 10,000 bytes: of its 4 events, 1 shortened and 0 left out."','2026-03-10 09:10:10.002500',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(10,1,0,'2026-03-10 09:12:12.003000','6234cb92ea318ee3',NULL,'2026-03-10 09:14:14.003500',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(16,3,1,'2026-03-10 09:21:21.005250','6234cb92ea318ee3',NULL,'2026-03-10 09:23:23.005750',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(17,3,1,'2026-03-10 09:24:24.006000','6234cb92ea318ee3',NULL,'2026-03-10 09:25:25.006250','"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(18,3,1,'2026-03-10 09:26:26.006500','6234cb92ea318ee3',NULL,'2027-01-02 18:57:19.717332',' "The analyzer was still running after three hours, so it was ended."',NULL,NULL,'2027-01-02 18:57:19.691169',NULL,NULL,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(33,4,0,'2027-01-02 18:57:20.925191','422f7b6081256d8a',NULL,'2027-01-02 18:57:21.649047',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:21.602578',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(34,4,0,'2027-01-02 18:57:21.693248','422f7b6081256d8a',NULL,'2027-01-02 18:57:21.780202',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:21.745891',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(35,4,0,'2027-01-02 18:57:21.813056','422f7b6081256d8a',NULL,'2027-01-02 18:57:21.896323',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:21.861669',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(36,4,0,'2027-01-02 18:57:21.929226','422f7b6081256d8a',NULL,'2027-01-02 18:57:21.979920',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:21.953678',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(37,4,0,'2027-01-02 18:57:22.013247','422f7b6081256d8a',NULL,'2027-01-02 18:57:22.096109',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:22.061653',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(38,4,0,'2027-01-02 18:57:22.124849','422f7b6081256d8a',NULL,'2027-01-02 18:57:22.208250',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:22.170083',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(39,4,0,'2027-01-02 18:57:22.231648','422f7b6081256d8a',NULL,'2027-01-02 18:57:22.308461',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:22.264911',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(40,4,0,'2027-01-02 18:57:22.348813','422f7b6081256d8a',NULL,'2027-01-02 18:57:22.539735',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:22.505249',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(41,4,0,'2027-01-02 18:57:22.569056','422f7b6081256d8a',NULL,'2027-01-02 18:57:22.625633',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:22.586887',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(42,4,0,'2027-01-02 18:57:22.676316','422f7b6081256d8a',NULL,'2027-01-02 18:57:22.747883',' "The analyzer exited with status 7.\nThe end of its stderr:\nthe model is out of credit"','"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:22.713142',7,0,NULL,NULL);
INSERT INTO outcome_analysis_runs VALUES(44,5,0,'2027-01-02 18:57:22.860126','970a8d8f4ff951a3',NULL,NULL,NULL,'"/opt/judge"','6c5c0b345a05fd8fb4674939737e602e8c76be972627066de5a4eea1443d6a04','2027-01-02 18:57:23.534158',NULL,0,'["e1"]','[{"root":{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e1","nowhere"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}},["/root/meta/event_range/1: found \"nowhere\"; expected the id of an event in the session''s transcript (segment.unknown-event)"]]');
CREATE TABLE outcome_analysis_trees (
	analysis_id INTEGER NOT NULL, 
	root TEXT NOT NULL, masked BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (analysis_id), 
	FOREIGN KEY(analysis_id) REFERENCES outcome_analyses (id) ON DELETE CASCADE
);
INSERT INTO outcome_analysis_trees VALUES(1,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}',0);
INSERT INTO outcome_analysis_trees VALUES(2,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e0","long"],"wall_clock_s":1.5,"tokens_in":1099511627776,"tokens_out":7,"model":"model-b"},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 2","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}',0);
INSERT INTO outcome_analysis_trees VALUES(3,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}',0);
INSERT INTO outcome_analysis_trees VALUES(4,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}',0);
INSERT INTO outcome_analysis_trees VALUES(5,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}',0);
INSERT INTO outcome_analysis_trees VALUES(6,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}',0);
INSERT INTO outcome_analysis_trees VALUES(7,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}',0);
INSERT INTO outcome_analysis_trees VALUES(8,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Make the date test pass","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e1","e8"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Change the rounding","kind":"Action"},"outcome":{"kind":"Failure","explanation":"The test still failed"},"meta":{"event_range":["e2","e4"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Parse as UTC","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":["e5","e8"],"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}',1);
CREATE TABLE outcomes_revision (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT outcomes_revision_pkc PRIMARY KEY (version_num)
);
INSERT INTO outcomes_revision VALUES('0003');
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
	goal_check TEXT, agent_s DOUBLE, cost_usd DOUBLE, input_tokens BIGINT, output_tokens BIGINT, cache_read_tokens BIGINT, cache_write_tokens BIGINT, unpriced INTEGER, tool_calls INTEGER, tool_failures INTEGER, transcript_version INTEGER DEFAULT '0' NOT NULL, forked_from TEXT, 
	FOREIGN KEY(analysis_target_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(requesting_session_id) REFERENCES sessions (id) ON DELETE SET NULL
);
INSERT INTO sessions VALUES(1,'zi-00000000-0000-4000-8000-000000000005','archived','search','zi','model-b','2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',2,26,'Failure',NULL,NULL,NULL,NULL,'"Drop the old index"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(2,'pi-00000000-0000-4000-8000-000000000004','archived','search','pi','model-b','2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',2,19,'Success',NULL,NULL,NULL,NULL,'"Rank by date"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(3,'claude_code-00000000-0000-4000-8000-000000000001','archived','shop','claude_code','model-a','2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',6,108,NULL,NULL,NULL,NULL,NULL,'"Fix the checkout"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(4,'codex-00000000-0000-4000-8000-000000000002','archived','api','codex',NULL,'2026-03-01 09:00:00.000000','2026-03-10 09:00:00.000000','2026-03-10 09:00:00.000000',4,45,NULL,NULL,NULL,NULL,NULL,'"Add paging"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(5,'reread','archived','café','pi','model-b','2026-03-10 09:01:01.000000','2026-03-10 09:01:01.000250','2026-03-10 09:01:01.000250',2,5455,'Success',NULL,NULL,NULL,NULL,'"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"','{"goal_id":"ship","goal_name":"Ship it","observed_at":"2026-03-10T08:00:00Z","delegated_session_ids":[1],"note":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00","criteria":[{"key":"ci_green","label":"CI is green","status":"met","detail":"12 jobs"}]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(6,'outgrown','archived',NULL,NULL,NULL,'2026-03-10 09:04:04.000000','2026-03-10 09:06:06.001500','2026-03-10 09:04:04.001000',2,14,'Success',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(7,'asker','needs_input',NULL,NULL,NULL,'2026-03-10 09:08:08.000000','2026-03-10 09:08:08.002000',NULL,0,0,NULL,NULL,'slack',NULL,NULL,NULL,'{"goal_id":"ship","criteria":[{"key":"ci_green","status":"unmet"}]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(8,'analysis-of-2-000000000001','archived','general-agent',NULL,NULL,'2026-03-10 09:08:08.002000','2026-03-10 09:10:10.002500','2026-03-10 09:10:10.002500',0,0,NULL,2,'cli','cli',NULL,'"Outcome analysis of session 2"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(9,'completed','archived',NULL,NULL,'c','2026-03-10 09:11:11.000000','2026-03-10 09:11:11.002750','2026-03-10 09:11:11.002750',0,0,'Success',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(10,'analysis-of-9-000000000002','archived','general-agent',NULL,NULL,'2026-03-10 09:12:12.003000','2026-03-10 09:14:14.003500','2026-03-10 09:14:14.003500',0,0,NULL,9,'web_ui','web_ui',NULL,'"Outcome analysis of session 9"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(11,'canceled','archived',NULL,NULL,'x','2026-03-10 09:15:15.000000','2026-03-10 09:15:15.003750','2026-03-10 09:15:15.003750',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(12,'queued','archived',NULL,NULL,'m','2026-03-10 09:17:17.000000','2026-03-10 09:17:17.004250','2026-03-10 09:17:17.004250',1,10,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(13,'running','archived',NULL,NULL,'m','2026-03-10 09:18:18.000000','2026-03-10 09:18:18.004500','2026-03-10 09:18:18.004500',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(14,'failed','archived',NULL,NULL,'m','2026-03-10 09:19:19.000000','2026-03-10 09:19:19.004750','2026-03-10 09:19:19.004750',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(15,'succeeded','archived',NULL,NULL,'m','2026-03-10 09:20:20.000000','2026-03-10 09:20:20.005000','2026-03-10 09:20:20.005000',1,10,'Success',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(16,'analysis-of-15-000000000003','archived','general-agent',NULL,NULL,'2026-03-10 09:21:21.005250','2026-03-10 09:23:23.005750','2026-03-10 09:23:23.005750',0,0,NULL,15,'slack','mcp',7,'"Outcome analysis of session 15"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(17,'analysis-of-14-000000000004','failed','general-agent',NULL,NULL,'2026-03-10 09:24:24.006000','2026-03-10 09:25:25.006250',NULL,0,0,NULL,14,'slack','mcp',7,'"Outcome analysis of session 14"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(18,'analysis-of-13-000000000005','failed','general-agent',NULL,NULL,'2026-03-10 09:26:26.006500','2027-01-02 18:57:19.717332',NULL,0,0,NULL,13,'slack','mcp',7,'"Outcome analysis of session 13"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(20,'claude_code-5b1f0c52-7d3e-4a86-9c41-2e8a6d90f713','archived','calendar','claude_code','claude-sonnet-4-5','2026-03-01 09:00:00.000000','2027-01-02 18:57:20.007648','2027-01-02 18:57:20.007648',8,320,'Success',NULL,NULL,NULL,NULL,' "Make the failing date test pass"',NULL,360.0,0.0042779999999999996848,416,80,3600,200,0,2,1,0,NULL);
INSERT INTO sessions VALUES(21,'codex-00000000-0000-4000-8000-000000000009','archived','api','codex',NULL,'2026-03-02 09:00:00.000000','2027-01-02 18:57:20.007648','2027-01-02 18:57:20.007648',2,23,NULL,NULL,NULL,NULL,NULL,' "Try it with cursors"',NULL,4.0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'codex-00000000-0000-4000-8000-000000000008');
INSERT INTO sessions VALUES(22,'crash-10','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(23,'crash-9','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(24,'crash-8','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(25,'crash-7','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(26,'crash-6','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(27,'crash-5','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(28,'crash-4','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(29,'crash-3','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(30,'crash-2','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(31,'crash-1','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(32,'crash-0','archived',NULL,NULL,'broken','2027-01-02 18:57:20.000000','2027-01-02 18:57:20.104217','2027-01-02 18:57:20.104217',1,13,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(33,'analysis-of-32-21d814f5269f','failed','general-agent',NULL,NULL,'2027-01-02 18:57:20.925191','2027-01-02 18:57:21.649047',NULL,0,0,NULL,32,'web_ui','web_ui',NULL,' "Outcome analysis of session 32"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(34,'analysis-of-31-e43be7ed0a2c','failed','general-agent',NULL,NULL,'2027-01-02 18:57:21.693248','2027-01-02 18:57:21.780202',NULL,0,0,NULL,31,'web_ui','web_ui',NULL,' "Outcome analysis of session 31"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(35,'analysis-of-30-5a82f7bb3933','failed','general-agent',NULL,NULL,'2027-01-02 18:57:21.813056','2027-01-02 18:57:21.896323',NULL,0,0,NULL,30,'web_ui','web_ui',NULL,' "Outcome analysis of session 30"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(36,'analysis-of-29-6fa2211cbfbb','failed','general-agent',NULL,NULL,'2027-01-02 18:57:21.929226','2027-01-02 18:57:21.979920',NULL,0,0,NULL,29,'web_ui','web_ui',NULL,' "Outcome analysis of session 29"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(37,'analysis-of-28-beac68da7d85','failed','general-agent',NULL,NULL,'2027-01-02 18:57:22.013247','2027-01-02 18:57:22.096109',NULL,0,0,NULL,28,'web_ui','web_ui',NULL,' "Outcome analysis of session 28"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(38,'analysis-of-27-0d45a3a4399d','failed','general-agent',NULL,NULL,'2027-01-02 18:57:22.124849','2027-01-02 18:57:22.208250',NULL,0,0,NULL,27,'web_ui','web_ui',NULL,' "Outcome analysis of session 27"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(39,'analysis-of-26-840b71023835','failed','general-agent',NULL,NULL,'2027-01-02 18:57:22.231648','2027-01-02 18:57:22.308461',NULL,0,0,NULL,26,'web_ui','web_ui',NULL,' "Outcome analysis of session 26"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(40,'analysis-of-25-5bf13f4dab3d','failed','general-agent',NULL,NULL,'2027-01-02 18:57:22.348813','2027-01-02 18:57:22.539735',NULL,0,0,NULL,25,'web_ui','web_ui',NULL,' "Outcome analysis of session 25"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(41,'analysis-of-24-319b03fb3a43','failed','general-agent',NULL,NULL,'2027-01-02 18:57:22.569056','2027-01-02 18:57:22.625633',NULL,0,0,NULL,24,'web_ui','web_ui',NULL,' "Outcome analysis of session 24"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(42,'analysis-of-23-65fa7408ec63','failed','general-agent',NULL,NULL,'2027-01-02 18:57:22.676316','2027-01-02 18:57:22.747883',NULL,0,0,NULL,23,'web_ui','web_ui',NULL,' "Outcome analysis of session 23"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO sessions VALUES(43,'waiting-0','archived',NULL,NULL,'slow','2027-01-02 18:57:22.000000','2027-01-02 18:57:22.806295','2027-01-02 18:57:22.806295',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,NULL);
INSERT INTO sessions VALUES(44,'analysis-of-43-2f34beb58c45','running','general-agent',NULL,NULL,'2027-01-02 18:57:22.860126','2027-01-02 18:57:22.860126',NULL,0,0,NULL,43,'web_ui','web_ui',NULL,' "Outcome analysis of session 43"',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE transcript_pages (
	session_id INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	event_count INTEGER NOT NULL, 
	text_bytes INTEGER NOT NULL, 
	events TEXT NOT NULL, masked BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (session_id, agent, position), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO transcript_pages VALUES(1,'',0,2,26,'[{"id":"e0","role":"user","text":"Drop the old index"},{"id":"e1","role":"assistant","text":"Dropped."}]',0);
INSERT INTO transcript_pages VALUES(2,'',0,2,19,'[{"id":"e0","role":"user","text":"Rank by date"},{"id":"e1","role":"assistant","text":"Ranked."}]',0);
INSERT INTO transcript_pages VALUES(3,'a1',0,2,44,'[{"id":"a10","role":"user","text":"Find the cart''s tests"},{"id":"a11","role":"assistant","text":"They are in tests/cart."}]',0);
INSERT INTO transcript_pages VALUES(3,'',0,4,64,'[{"id":"u0","role":"user","text":"Fix the checkout"},{"id":"u1","role":"tool_call","text":"Bash {\"command\":\"make test\"}"},{"id":"u2","role":"tool_error","text":"2 tests failed"},{"id":"u3","role":"assistant","text":"Fixed."}]',0);
INSERT INTO transcript_pages VALUES(4,'00000000-0000-4000-8000-000000000003',0,2,29,'[{"id":"00000000-0000-4000-8000-000000000003-line-2","role":"user","text":"Review the paging"},{"id":"00000000-0000-4000-8000-000000000003-line-3","role":"assistant","text":"It is sound."}]',0);
INSERT INTO transcript_pages VALUES(4,'',0,2,16,'[{"id":"line-2","role":"user","text":"Add paging"},{"id":"line-3","role":"assistant","text":"Added."}]',0);
INSERT INTO transcript_pages VALUES(5,'',0,1,55,'[{"id":"e0","role":"user","text":"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00 0"}]',0);
INSERT INTO transcript_pages VALUES(5,'',1,1,5296,'[{"id":"long","role":"tool","text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]',0);
INSERT INTO transcript_pages VALUES(5,'',2,0,104,'[{"id":"long","role":"tool","continued":true,"text":"\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\u00e9"}]',0);
INSERT INTO transcript_pages VALUES(6,'',0,2,14,'[{"id":"e0","role":"user","text":"event 0"},{"id":"e1","role":"user","text":"event 1"}]',0);
INSERT INTO transcript_pages VALUES(12,'',0,1,10,'[{"id":"e1","role":"user","text":"script: ok"}]',0);
INSERT INTO transcript_pages VALUES(13,'',0,1,12,'[{"id":"e1","role":"user","text":"script: hang"}]',0);
INSERT INTO transcript_pages VALUES(14,'',0,1,12,'[{"id":"e1","role":"user","text":"script: junk"}]',0);
INSERT INTO transcript_pages VALUES(15,'',0,1,10,'[{"id":"e1","role":"user","text":"script: ok"}]',0);
INSERT INTO transcript_pages VALUES(20,'',0,8,320,'[{"id":"e1","role":"user","text":"Make the failing date test pass","at":"2026-03-01T09:00:00.000Z"},{"id":"e2","role":"tool_call","text":"Bash {\"command\":\"pytest tests/test_dates.py\"}","at":"2026-03-01T09:01:00.000Z","call":"t1","tool":"Bash","model":"claude-sonnet-4-5","usage":{"input":101,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010605},{"id":"e3","role":"tool_error","text":"1 failed: expected 2026-03-01, got 2026-02-28","at":"2026-03-01T09:02:00.000Z","call":"t1","tool":"Bash","result":"failed"},{"id":"e4","role":"assistant","text":"I changed the rounding, but the test still fails.","at":"2026-03-01T09:03:00.000Z","model":"claude-sonnet-4-5","usage":{"input":103,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010665},{"id":"e5","role":"user","text":"It is a time zone problem: parse the date as UTC","at":"2026-03-01T09:04:00.000Z"},{"id":"e6","role":"tool_call","text":"Bash {\"command\":\"pytest tests/test_dates.py\"}","at":"2026-03-01T09:05:00.000Z","call":"t2","tool":"Bash","model":"claude-sonnet-4-5","usage":{"input":105,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010725},{"id":"e7","role":"tool_result","text":"1 passed","at":"2026-03-01T09:06:00.000Z","call":"t2","tool":"Bash","result":"succeeded"},{"id":"e8","role":"assistant","text":"Dates are now parsed as UTC, and the test passes.","at":"2026-03-01T09:07:00.000Z","model":"claude-sonnet-4-5","usage":{"input":107,"output":20,"cache_read":900,"cache_write":50},"cost_usd":0.0010785}]',1);
INSERT INTO transcript_pages VALUES(21,'',0,2,23,'[{"id":"line-2","role":"user","text":"Try it with cursors","at":"2026-03-02T09:00:01.000Z"},{"id":"line-4","role":"assistant","text":"Done","at":"2026-03-02T09:00:05.000Z"}]',1);
INSERT INTO transcript_pages VALUES(22,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(23,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(24,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(25,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(26,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(27,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(28,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(29,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(30,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(31,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(32,'',0,1,13,'[{"id":"e1","role":"user","text":"script: crash"}]',1);
INSERT INTO transcript_pages VALUES(43,'',0,1,12,'[{"id":"e1","role":"user","text":"script: wait"}]',1);
CREATE TABLE tool_tallies (
	session_id INTEGER NOT NULL, 
	tool TEXT NOT NULL, 
	model TEXT NOT NULL, 
	week TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	succeeded INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	cancelled INTEGER NOT NULL, 
	timed INTEGER NOT NULL, 
	total_ms BIGINT NOT NULL, 
	longest_ms BIGINT NOT NULL, 
	first_failed_at DATETIME, 
	last_failed_at DATETIME, 
	PRIMARY KEY (session_id, tool, model, week), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO tool_tallies VALUES(20,'Bash','claude-sonnet-4-5','2026-02-23',2,1,1,0,2,120000,60000,'2026-03-01 09:01:00.000000','2026-03-01 09:01:00.000000');
CREATE TABLE imported_files (
	path_digest TEXT NOT NULL, 
	session_id INTEGER NOT NULL, 
	reading TEXT NOT NULL, 
	PRIMARY KEY (path_digest), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO imported_files VALUES('db41e3651d1050e26f053fa94f8c9cde',20,'{"stamp":"0.2.0 2881 1798916239778712075 1798916239778712075","identified":[["claude_code","5b1f0c52-7d3e-4a86-9c41-2e8a6d90f713",null,null],[]],"slug":"claude_code-5b1f0c52-7d3e-4a86-9c41-2e8a6d90f713","name_digest":"dc937b59892604f5","is_main":true,"transcript_version":0,"last_active":"2026-03-01T09:07:00Z","shorter":false,"unknown":0,"skipped":[],"warnings":[],"opening":"m1 None"}');
INSERT INTO imported_files VALUES('cfec68af72753fc9709472c878dd55de',21,'{"stamp":"0.2.0 715 1798916239779089441 1798916239779089441","identified":[["codex","00000000-0000-4000-8000-000000000009",null,null],[]],"slug":"codex-00000000-0000-4000-8000-000000000009","name_digest":"dc937b59892604f5","is_main":true,"transcript_version":0,"last_active":"2026-03-02T09:00:05Z","shorter":false,"unknown":0,"skipped":[],"warnings":[],"opening":null}');
CREATE TABLE session_terms (
	id INTEGER NOT NULL, 
	about_terms TEXT NOT NULL, 
	tree_terms TEXT NOT NULL, 
	transcript_terms TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO session_terms VALUES(20,'f1911bd59be33131 47571510c804b55f 972e5c7e55682a8f 9ec9f7918d7dfc40 8399a58b8bbb0873 cb1283631cf33d7d ','3556c92b27aaba5a 217dda1a6c102de7 19d0c525d81dc917 1e0844fa8dccd17d 8b616ff09df4e937 2dc5dd9b071346c3 cb1283631cf33d7d f1911bd59be33131 9376622a312ac6dd 04915833fd224d67 037384082eebc5a9 47571510c804b55f 972e5c7e55682a8f 9ec9f7918d7dfc40','bd49f8cfb88be81e 02e9b45c4ec76784 ff55ee5fdc26f5ec 65cd25028f98f158 501736b36668bf26 82ae964029094daa 9376622a312ac6dd f1911bd59be33131 ee4ffaa8738bf314 f35e32fdc88081f1 037384082eebc5a9 1e0844fa8dccd17d 439c3d6ebed63c7b 3556c92b27aaba5a e6c632b61e964e1f 2cb4c8877ff770d4 217dda1a6c102de7 2df71b575d4b99c4 70a7b01f646f9580 7e2674eb30b592e3 9ec9f7918d7dfc40 851f03669f1af26d 8188ab349db3e8da 8399a58b8bbb0873 cb1283631cf33d7d 2dc5dd9b071346c3 e0c4b7971dcaa4d2 d4ee64cbcf5a9e2c 972e5c7e55682a8f 09f3609df6eb52af 2c022d030ff25ace 30f0d510c9a9fcca 2b7cb1385fea5fb9 8fa026a25c70d026 8b616ff09df4e937 d39af2a02494d689 bcdb01dc1ba14da0 2638c7bc9b259e70 f13945e9a4f29ebf 47571510c804b55f 874c0f7eea8544df 5967828917134822');
INSERT INTO session_terms VALUES(21,'e56b023bfeb73ebd b65a80e03969f59d d231b610b1c9dfcc 037384082eebc5a9 ','','b65a80e03969f59d d231b610b1c9dfcc 037384082eebc5a9 e64e9cfccf97762a e56b023bfeb73ebd');
INSERT INTO session_terms VALUES(22,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(23,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(24,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(25,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(26,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(27,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(28,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(29,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(30,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(31,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(32,' ','','9e18949be5fd343b 2557c704bd74a715');
INSERT INTO session_terms VALUES(43,' ','','7e6471216a9c8259 2557c704bd74a715');
CREATE TABLE failed_segments (
	id INTEGER NOT NULL, 
	session_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	rank DOUBLE NOT NULL, 
	segment TEXT NOT NULL, 
	segment_terms TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO failed_segments VALUES(1,20,1,0.0021269999999999999844,'{"segment_id":"S0.0","depth":1,"goal":"Change the rounding","explanation":"The test still failed","event_range":["e2","e4"],"measured":{"events":3,"agent_s":120.0,"usage":{"input":204,"output":40,"cache_read":1800,"cache_write":100},"cost_usd":0.002127,"unpriced":0,"tool_calls":1,"tool_failures":1},"ungrounded":null}','3556c92b27aaba5a 217dda1a6c102de7 04915833fd224d67 cb1283631cf33d7d 9ec9f7918d7dfc40 9376622a312ac6dd');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','session_terms_index','session_terms_index',0,'CREATE VIRTUAL TABLE session_terms_index USING fts5(about_terms, tree_terms, transcript_terms, content=session_terms, content_rowid=id, detail=none, columnsize=0, tokenize=ascii)');
CREATE TABLE IF NOT EXISTS 'session_terms_index_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO session_terms_index_data VALUES(1,X'0e0a0e47');
INSERT INTO session_terms_index_data VALUES(10,X'000000000104040004010101020101030101040101');
INSERT INTO session_terms_index_data VALUES(137438953473,X'0000034c11303032653962343563346563373637383414020f3337333834303832656562633561391401020f396633363039646636656235326166140110316530383434666138646363643137641401103231376464613161366331303264653714020f36333863376263396232353965373014020f62376362313338356665613566623914020f63303232643033306666323561636514030e623463383837376666373730643414020f64633564643962303731333436633314030e66373162353735643462393963341401103330663064353130633961396663636114020f3535366339326232376161626135611401103433396333643665626564363363376214020f3735373135313063383034623535661401103530313733366233363636386266323614020f393637383238393137313334383232140110363563643235303238663938663135381401103730613762303166363436663935383014020f6532363734656233306235393265331401103831383861623334396462336538646114020f32616539363430323930393464616114020f33393961353862386262623038373314020f35316630333636396631616632366414020f37346330663765656138353434646614020f62363136666630396466346539333714020f6661303236613235633730643032361401103933373636323261333132616336646414020f37326535633765353536383261386614020f6563396637393138643764666334301401106236356138306530333936396635396415020f63646230316463316261313464613014020f643439663863666238386265383165140110636231323833363331636633336437641401106432333162363130623163396466636315020f33396166326130323439346436383914020f3465653634636263663561396532631401106530633462373937316463616134643214020f35366230323362666562373365626415020f36346539636663636639373736326115030e633633326236316539363465316614020f6534666661613837333862663331341401106631333934356539613466323965626614030e393131626435396265333331333114020f33356533326664633838303831663114020f6635356565356664633236663565631404131312131312121211121113121312131213131213121212121212131212131212131312121312121112131112');
INSERT INTO session_terms_index_data VALUES(274877906945,X'0000037c113030326539623435633465633736373834140000020f333733383430383265656263356139140000020f34393135383333666432323464363714020f39663336303964663665623532616614000001103139643063353235643831646339313714020f653038343466613864636364313764140000011032313764646131613663313032646537140000020f363338633762633962323539653730140000020f623763623133383566656135666239140000020f633032326430333066663235616365140000030e6234633838373766663737306434140000020f646335646439623037313334366333140000030e6637316235373564346239396334140000011033306630643531306339613966636361140000020f353536633932623237616162613561140000011034333963336436656265643633633762140000020f373537313531306338303462353566140000011035303137333662333636363862663236140000020f393637383238393137313334383232140000011036356364323530323866393866313538140000011037306137623031663634366639353830140000020f653236373465623330623539326533140000011038313838616233343964623365386461140000020f326165393634303239303934646161140000020f333939613538623862626230383733140000020f353166303336363966316166323664140000020f373463306637656561383534346466140000020f623631366666303964663465393337140000020f666130323661323563373064303236140000011039333736363232613331326163366464140000020f373265356337653535363832613866140000020f656339663739313864376466633430140000011062636462303164633162613134646130140000020f643439663863666238386265383165140000011063623132383336333163663333643764140000011064333961663261303234393464363839140000020f346565363463626366356139653263140000011065306334623739373164636161346432140000020f366336333262363165393634653166140000020f653466666161383733386266333134140000011066313339343565396134663239656266140000030e3931316264353962653333313331140000020f333565333266646338383038316631140000020f6635356565356664633236663565631400000415141214131415141414131413151415141514151514151414141414141514141514151514151414151314');
INSERT INTO session_terms_index_data VALUES(412316860417,X'0000003e11303235353763373034626437346137313516010101010101010101010110396531383934396265356664333433621601010101010101010101041d');
INSERT INTO session_terms_index_data VALUES(549755813889,X'0000002a1130323535376337303462643734613731352b0110376536343731323136613963383235392b0413');
CREATE TABLE IF NOT EXISTS 'session_terms_index_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO session_terms_index_idx VALUES(1,X'',2);
INSERT INTO session_terms_index_idx VALUES(2,X'',2);
INSERT INTO session_terms_index_idx VALUES(3,X'',2);
INSERT INTO session_terms_index_idx VALUES(4,X'',2);
CREATE TABLE IF NOT EXISTS 'session_terms_index_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO session_terms_index_config VALUES('version',4);
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','failed_segments_index','failed_segments_index',0,'CREATE VIRTUAL TABLE failed_segments_index USING fts5(segment_terms, content=failed_segments, content_rowid=id, detail=none, columnsize=0, tokenize=ascii)');
CREATE TABLE IF NOT EXISTS 'failed_segments_index_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO failed_segments_index_data VALUES(1,X'0106');
INSERT INTO failed_segments_index_data VALUES(10,X'000000000101010001010101');
INSERT INTO failed_segments_index_data VALUES(137438953473,X'0000007511303034393135383333666432323464363701011032313764646131613663313032646537010110333535366339326232376161626135610101103933373636323261333132616336646401020f6563396637393138643764666334300101106362313238333633316366333364376401041313131312');
CREATE TABLE IF NOT EXISTS 'failed_segments_index_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO failed_segments_index_idx VALUES(1,X'',2);
CREATE TABLE IF NOT EXISTS 'failed_segments_index_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO failed_segments_index_config VALUES('version',4);
CREATE TABLE backlog (
	job TEXT NOT NULL, 
	session_id INTEGER NOT NULL, 
	PRIMARY KEY (job, session_id), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO backlog VALUES('terms',1);
INSERT INTO backlog VALUES('terms',2);
INSERT INTO backlog VALUES('terms',3);
INSERT INTO backlog VALUES('terms',4);
INSERT INTO backlog VALUES('terms',5);
INSERT INTO backlog VALUES('terms',6);
INSERT INTO backlog VALUES('terms',7);
INSERT INTO backlog VALUES('terms',9);
INSERT INTO backlog VALUES('terms',11);
INSERT INTO backlog VALUES('terms',12);
INSERT INTO backlog VALUES('terms',13);
INSERT INTO backlog VALUES('terms',14);
INSERT INTO backlog VALUES('terms',15);
INSERT INTO backlog VALUES('failures',1);
INSERT INTO backlog VALUES('failures',2);
INSERT INTO backlog VALUES('failures',9);
INSERT INTO backlog VALUES('failures',15);
INSERT INTO backlog VALUES('failures',6);
INSERT INTO backlog VALUES('failures',5);
CREATE TABLE journal_lines (
	journal TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	summary TEXT NOT NULL, 
	measures BLOB, 
	operation_key BLOB, 
	last_id TEXT NOT NULL, 
	text BLOB NOT NULL, 
	PRIMARY KEY (journal, number)
);
CREATE TABLE sign_outs (
	cookie_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL
);
INSERT INTO sign_outs VALUES('0123456789abcdef','2100-01-01 00:00:00.000000');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('sessions',44);
INSERT INTO sqlite_sequence VALUES('outcome_analyses',8);
INSERT INTO sqlite_sequence VALUES('outcome_analysis_batches',5);
CREATE UNIQUE INDEX sessions_slug ON sessions (slug);
CREATE INDEX sessions_target ON sessions (analysis_target_id) WHERE analysis_target_id IS NOT NULL;
CREATE INDEX sessions_requester ON sessions (requesting_session_id) WHERE requesting_session_id IS NOT NULL;
CREATE INDEX sessions_ledger ON sessions (created_at, id, agent_root, agent_runtime, model, root_outcome, status, analysis_target_id) WHERE status = 'archived' AND analysis_target_id IS NULL;
CREATE INDEX analyses_session ON outcome_analyses (session_id, id);
CREATE INDEX analyses_analyzer ON outcome_analyses (analyzer_session_id) WHERE analyzer_session_id IS NOT NULL;
CREATE UNIQUE INDEX analyses_one_current ON outcome_analyses (session_id) WHERE superseded_at IS NULL;
CREATE INDEX analyses_recent ON outcome_analyses (analyzed_at, id) WHERE superseded_at IS NULL;
CREATE INDEX batches_status ON outcome_analysis_batches (status);
CREATE UNIQUE INDEX batches_one_agent_running ON outcome_analysis_batches (by_agent) WHERE status = 'running' AND by_agent;
CREATE INDEX batch_items_state ON outcome_analysis_batch_items (state, batch_id, position);
CREATE INDEX batch_items_session ON outcome_analysis_batch_items (session_id);
CREATE INDEX batch_items_run ON outcome_analysis_batch_items (analysis_session_id);
CREATE INDEX runs_open ON outcome_analysis_runs (created_at) WHERE ended_at IS NULL;
CREATE INDEX imported_files_session ON imported_files (session_id);
CREATE INDEX analyses_worst ON outcome_analyses (failure_segment_count, segment_count, id, root_outcome, costed, session_created_at, session_id, agent_root, agent_runtime, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_agent_runtime ON outcome_analyses (agent_runtime, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_root, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_model ON outcome_analyses (model, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_root, agent_runtime, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_agent_root ON outcome_analyses (agent_root, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_runtime, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX analyses_by_session_week ON outcome_analyses (session_week, root_outcome, failure_segment_count, costed, segment_count, cost_usd, failed_cost_usd, session_created_at, session_id, agent_root, agent_runtime, model, superseded_at) WHERE superseded_at IS NULL;
CREATE INDEX failed_segments_session ON failed_segments (session_id);
CREATE INDEX failed_segments_costliest ON failed_segments (rank DESC, session_id DESC, position, id);
CREATE TRIGGER session_terms_added AFTER INSERT ON session_terms BEGIN INSERT INTO session_terms_index (rowid, about_terms, tree_terms, transcript_terms) VALUES (new.id, new.about_terms, new.tree_terms, new.transcript_terms); END;
CREATE TRIGGER session_terms_changed AFTER UPDATE ON session_terms BEGIN INSERT INTO session_terms_index (session_terms_index, rowid, about_terms, tree_terms, transcript_terms) VALUES ('delete', old.id, old.about_terms, old.tree_terms, old.transcript_terms); INSERT INTO session_terms_index (rowid, about_terms, tree_terms, transcript_terms) VALUES (new.id, new.about_terms, new.tree_terms, new.transcript_terms); END;
CREATE TRIGGER session_terms_deleted AFTER DELETE ON session_terms BEGIN INSERT INTO session_terms_index (session_terms_index, rowid, about_terms, tree_terms, transcript_terms) VALUES ('delete', old.id, old.about_terms, old.tree_terms, old.transcript_terms); END;
CREATE TRIGGER failed_segments_added AFTER INSERT ON failed_segments BEGIN INSERT INTO failed_segments_index (rowid, segment_terms) VALUES (new.id, new.segment_terms); END;
CREATE TRIGGER failed_segments_changed AFTER UPDATE ON failed_segments BEGIN INSERT INTO failed_segments_index (failed_segments_index, rowid, segment_terms) VALUES ('delete', old.id, old.segment_terms); INSERT INTO failed_segments_index (rowid, segment_terms) VALUES (new.id, new.segment_terms); END;
CREATE TRIGGER failed_segments_deleted AFTER DELETE ON failed_segments BEGIN INSERT INTO failed_segments_index (failed_segments_index, rowid, segment_terms) VALUES ('delete', old.id, old.segment_terms); END;
CREATE INDEX backlog_session ON backlog (session_id);
CREATE INDEX runs_batch ON outcome_analysis_runs (batch_id, id);
CREATE UNIQUE INDEX journal_lines_by_operation ON journal_lines (operation_key);
CREATE INDEX journal_headers ON journal_lines (journal) WHERE number = 0;
CREATE INDEX sign_outs_cookie ON sign_outs (cookie_id);
PRAGMA writable_schema=OFF;
COMMIT;
