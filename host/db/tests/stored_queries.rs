//! `.sqlx` is what the compiler believes of the database. A query that it lacks does not compile; these find the rest.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, SqlSafeStr};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read_all(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            texts.extend(read_all(&path, extension)?);
        } else if path.extension().is_some_and(|own| own == extension) {
            texts.push(fs::read_to_string(path)?);
        }
    }
    Ok(texts)
}

/// Each query, with the description of its parameters and columns.
fn stored() -> Result<Vec<(String, Value)>> {
    let mut queries = Vec::new();
    for text in read_all(&in_repository(".sqlx"), "json")? {
        let mut file: Value = serde_json::from_str(&text)?;
        queries.push((serde_json::from_value(file["query"].take())?, file["describe"].take()));
    }
    assert!(!queries.is_empty());
    Ok(queries)
}

async fn drifted(conn: &mut PgConnection) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for (query, stored) in stored()? {
        match conn.describe(AssertSqlSafe(query.clone()).into_sql_str()).await {
            Ok(now) if json!(now) == stored => {}
            Ok(_) => found.push(format!("other types: {query}")),
            Err(error) => found.push(format!("{error}: {query}")),
        }
    }
    Ok(found)
}

#[tokio::test]
async fn each_stored_query_has_the_types_that_the_migrations_give_it() -> Result {
    let url = std::env::var("DATABASE_URL").map_err(|_| "run this as `scripts/with-schema cargo test`")?;
    let mut conn = PgConnection::connect(&url).await?;
    // As the macros do: they read from a generic plan which columns an outer join can leave empty.
    conn.execute("SET plan_cache_mode = force_generic_plan").await?;
    let found = drifted(&mut conn).await?;
    assert!(found.is_empty(), "run `make sql`:\n{}", found.join("\n"));

    // The slightest drift, after which every statement still runs.
    let mut tx = conn.begin().await?;
    tx.execute("ALTER TABLE apipay.key_canary ALTER value DROP NOT NULL").await?;
    let found = drifted(&mut tx).await?;
    assert!(!found.is_empty() && found.iter().all(|line| line.contains("key_canary")), "{found:?}");
    Ok(tx.rollback().await?)
}

/// Whether `query` is string literals of the source put end to end, since a macro may join several.
fn is_made_of_literals(query: &str, after_quotes: &[&str]) -> bool {
    let (mut reached, mut untried) = (HashSet::new(), vec![0]);
    while let Some(start) = untried.pop().filter(|_| !reached.contains(&query.len())) {
        let rest = &query.as_bytes()[start..];
        for text in after_quotes.iter().map(|text| text.as_bytes()).filter(|text| text.first() == rest.first()) {
            let shared = text.iter().zip(rest).take_while(|(a, b)| a == b).count();
            let ends = (1..=shared).filter(|&end| text.get(end) == Some(&b'"')).map(|end| start + end);
            untried.extend(ends.filter(|&end| reached.insert(end)));
        }
    }
    reached.contains(&query.len())
}

#[test]
fn each_stored_query_is_in_the_source() -> Result {
    let source = read_all(&in_repository("host"), "rs")?.concat().replace("\\\"", "\"");
    let after_quotes: Vec<_> = source.match_indices('"').map(|(at, _)| &source[at + 1..]).collect();
    let mut queries: Vec<_> = stored()?.into_iter().map(|(query, _)| query).collect();
    assert!(!is_made_of_literals(&queries[0].replacen(' ', " \u{1}", 1), &after_quotes));

    queries.retain(|query| !is_made_of_literals(query, &after_quotes));
    assert!(queries.is_empty(), "run `make sql`:\n{}", queries.join("\n"));
    Ok(())
}
