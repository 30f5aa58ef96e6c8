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
INSERT INTO "outcome_analyses" VALUES(1,4,6,'1',NULL,NULL,'m','2026-03-10 08:51:42.000000','Success',1,0,1,'2026-03-10 08:51:44.663171',NULL,0,NULL);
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
INSERT INTO "outcome_analysis_batch_items" VALUES(1,0,4,'succeeded',6,NULL);
INSERT INTO "outcome_analysis_batch_items" VALUES(1,1,3,'failed',7,'"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO "outcome_analysis_batch_items" VALUES(1,2,2,'running',8,NULL);
INSERT INTO "outcome_analysis_batch_items" VALUES(1,3,1,'queued',NULL,NULL);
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
INSERT INTO "outcome_analysis_batches" VALUES(1,'running','mcp',1,5,'slack',1,'{"model":"m"}','"model m"',4,'2026-03-10 08:51:42.736521',NULL);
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
INSERT INTO "outcome_analysis_runs" VALUES(6,1,1,'2026-03-10 08:51:42.780830','6234cb92ea318ee3',NULL,'2026-03-10 08:51:44.681559',NULL);
INSERT INTO "outcome_analysis_runs" VALUES(7,1,1,'2026-03-10 08:51:44.722957','6234cb92ea318ee3',NULL,'2026-03-10 08:51:44.883853','"The analyzer ended without printing or saving a Segment tree.\nThe end of its stdout:\nI would rather not."');
INSERT INTO "outcome_analysis_runs" VALUES(8,1,1,'2026-03-10 08:51:44.908293','6234cb92ea318ee3',NULL,NULL,NULL);
CREATE TABLE outcome_analysis_trees (
	analysis_id INTEGER NOT NULL,
	root TEXT NOT NULL,
	PRIMARY KEY (analysis_id),
	FOREIGN KEY(analysis_id) REFERENCES outcome_analyses (id) ON DELETE CASCADE
);
INSERT INTO "outcome_analysis_trees" VALUES(1,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Do the work of session 4","kind":"Action"},"outcome":{"kind":"Success","explanation":"It was done"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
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
INSERT INTO "sessions" VALUES(1,'s-3','archived',NULL,NULL,'m','2026-03-10 08:51:42.000000','2026-03-10 08:51:42.679076','2026-03-10 08:51:42.679076',1,10,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(2,'s-2','archived',NULL,NULL,'m','2026-03-10 08:51:42.000000','2026-03-10 08:51:42.679076','2026-03-10 08:51:42.679076',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(3,'s-1','archived',NULL,NULL,'m','2026-03-10 08:51:42.000000','2026-03-10 08:51:42.679076','2026-03-10 08:51:42.679076',1,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(4,'s-0','archived',NULL,NULL,'m','2026-03-10 08:51:42.000000','2026-03-10 08:51:42.679076','2026-03-10 08:51:42.679076',1,10,'Success',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(5,'asker-0','needs_input',NULL,NULL,NULL,'2026-03-10 08:51:42.000000','2026-03-10 08:51:42.703256',NULL,1,8,NULL,NULL,'slack',NULL,NULL,NULL,'{"goal_id":"ship","criteria":[{"key":"ci_green","status":"unmet"}]}');
INSERT INTO "sessions" VALUES(6,'analysis-of-4-aabc4527ad86','archived','general-agent',NULL,NULL,'2026-03-10 08:51:42.780830','2026-03-10 08:51:44.681559','2026-03-10 08:51:44.681559',0,0,NULL,4,'slack','mcp',5,'"Outcome analysis of session 4"',NULL);
INSERT INTO "sessions" VALUES(7,'analysis-of-3-9ba94f093bc2','failed','general-agent',NULL,NULL,'2026-03-10 08:51:44.722957','2026-03-10 08:51:44.883853',NULL,0,0,NULL,3,'slack','mcp',5,'"Outcome analysis of session 3"',NULL);
INSERT INTO "sessions" VALUES(8,'analysis-of-2-43e68857b4aa','running','general-agent',NULL,NULL,'2026-03-10 08:51:44.908293','2026-03-10 08:51:44.908293',NULL,0,0,NULL,2,'slack','mcp',5,'"Outcome analysis of session 2"',NULL);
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
INSERT INTO "transcript_pages" VALUES(1,'',0,1,10,'[{"id":"e1","role":"user","text":"script: ok"}]');
INSERT INTO "transcript_pages" VALUES(2,'',0,1,12,'[{"id":"e1","role":"user","text":"script: hang"}]');
INSERT INTO "transcript_pages" VALUES(3,'',0,1,12,'[{"id":"e1","role":"user","text":"script: junk"}]');
INSERT INTO "transcript_pages" VALUES(4,'',0,1,10,'[{"id":"e1","role":"user","text":"script: ok"}]');
INSERT INTO "transcript_pages" VALUES(5,'',0,1,8,'[{"id":"e1","role":"user","text":"script: "}]');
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
INSERT INTO "sqlite_sequence" VALUES('sessions',8);
INSERT INTO "sqlite_sequence" VALUES('outcome_analysis_batches',1);
INSERT INTO "sqlite_sequence" VALUES('outcome_analyses',1);
COMMIT;
