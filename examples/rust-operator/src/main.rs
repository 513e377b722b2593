use std::{sync::Arc, time::Duration};

use futures::StreamExt;
use k8s_openapi::api::core::v1::{ConfigMap, Namespace};
use kube::api::{ObjectMeta, Patch, PatchParams};
use kube::runtime::{controller::Action, watcher, Controller};
use kube::{Api, Client, Error, ResourceExt};

async fn reconcile(namespace: Arc<Namespace>, client: Arc<Client>) -> Result<Action, Error> {
    let settings = ConfigMap {
        metadata: ObjectMeta { name: Some("team".into()), ..Default::default() },
        data: Some(namespace.labels().clone()),
        ..Default::default()
    };
    let maps: Api<ConfigMap> = Api::namespaced(client.as_ref().clone(), &namespace.name_any());
    maps.patch("team", &PatchParams::apply("team-settings"), &Patch::Apply(&settings)).await?;
    Ok(Action::await_change())
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    let client = Client::try_default().await?;
    Controller::new(Api::<Namespace>::all(client.clone()), watcher::Config::default().labels("team"))
        .run(reconcile, |_, _, _| Action::requeue(Duration::from_secs(30)), Arc::new(client))
        .for_each(|_| async {})
        .await;
    Ok(())
}
