-- A store in format 0001. Every later release must open it, so never edit this file.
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
INSERT INTO "outcome_analyses" VALUES(1,1,NULL,'1','shop','codex','small','2026-03-10 12:00:00.000000','Failure',1,1,1,'2026-03-10 12:00:00.000000','2026-03-10 12:00:00.000000',0,NULL);
INSERT INTO "outcome_analyses" VALUES(2,1,NULL,'1','shop','codex','small','2026-03-10 12:00:00.000000','Success',3,1,2,'2026-03-10 12:00:00.000000',NULL,0,'"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"');
CREATE TABLE outcome_analysis_trees (
	analysis_id INTEGER NOT NULL,
	root TEXT NOT NULL,
	PRIMARY KEY (analysis_id),
	FOREIGN KEY(analysis_id) REFERENCES outcome_analyses (id) ON DELETE CASCADE
);
INSERT INTO "outcome_analysis_trees" VALUES(1,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}');
INSERT INTO "outcome_analysis_trees" VALUES(2,'{"id":"S0","trigger":{"kind":"New","source":"user"},"goal":{"text":"Fix the build","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[{"id":"S0.0","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 1","kind":"Action"},"outcome":{"kind":"Success","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]},{"id":"S0.1","trigger":{"kind":"New","source":"agent"},"goal":{"text":"Step 2","kind":"Action"},"outcome":{"kind":"Failure","explanation":"It ran"},"meta":{"event_range":null,"wall_clock_s":null,"tokens_in":null,"tokens_out":null,"model":null},"children":[]}]}');
CREATE TABLE outcomes_revision (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT outcomes_revision_pkc PRIMARY KEY (version_num)
);
INSERT INTO "outcomes_revision" VALUES('0001');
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
INSERT INTO "sessions" VALUES(1,'analyzed','archived','shop','codex','small','2026-03-10 12:00:00.000000','2026-03-10 12:00:00.000000','2026-03-10 12:00:00.000000',2,14,'Success',NULL,NULL,NULL,NULL,'"<script>alert(\"x\")</script> ''q'' \\ \u0000 \u001b[31m \ud800 \u00e9 \ud83d\ude00"','{"goal_id":"ship","criteria":[{"key":"ci_green","status":"met"}]}');
INSERT INTO "sessions" VALUES(2,'unanalyzed','archived',NULL,NULL,NULL,'2026-03-10 12:00:00.000000','2026-03-10 12:00:00.000000','2026-03-10 12:00:00.000000',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "transcript_pages" VALUES(1,'',0,2,14,'[{"id":"e0","role":"user","text":"event 0"},{"id":"e1","role":"user","text":"event 1"}]');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sessions',2);
INSERT INTO "sqlite_sequence" VALUES('outcome_analyses',2);
COMMIT;
