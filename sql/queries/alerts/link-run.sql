-- $1 run id, $2 alert id, $3 news
INSERT INTO run_alerts (run_id, alert_id, news) VALUES ($1, $2, $3)
ON CONFLICT (run_id, alert_id) DO UPDATE SET news = run_alerts.news OR excluded.news
